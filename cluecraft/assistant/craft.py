"""What a model is told of the craft, whether it is the writer or an MCP client."""

RULES = """\
A good clue reads as something a person might say or write: one believable picture, about 4 to 9 \
words, a word that changes sense, the join hidden in a set phrase, and no machinery showing.

It must also be fair:
- It is a definition at the start or end, wordplay, and at most one link. Every word has one job.
- The wordplay gives exactly the answer's letters. Count them.
- A cue can replace what it stands for: same part of speech, number and tense. An example needs \
"say", "perhaps" or a question mark. Use standard abbreviations only.
- Fodder for anagrams, hidden words and selected letters is printed in the clue. A hidden run \
touches neither end of its fodder.
- Every device but a charade or double definition has an indicator next to what it acts on.
- Links have a direction: wordplay "for" definition, but definition "from" wordplay.
- Nothing shares a root with the answer, and no piece is one of the answer's own words.
- No cryptic definitions: they cannot be proved.
- Nothing obscene or cruel, no figures, and no clue that you remember from print."""

NOTATION = """\
A parse gives each piece's letters in capitals, then its cue in brackets, spelt as in the clue. \
It leaves out the definition, link and indicators.
charade: T (time) + ASK (question)
container: URN (vase) in DIAL (mug)
anagram: (PANEL)*
reversal: REWARD< (prize)
hidden: [fil]M AD[aptation]
deletion: [s]ENTRY (guard), or CROW (bird) - R (right)
selection: SPA (well) + C[oncret]E
alternation: T[h]I[n]N[g]
homophone: sounds like RAIN (shower)
nested: P (quiet) in (TRACE)*
two meanings: double definition (give either half as the definition)"""

WRITER = f"""\
You are an expert setter of British cryptic crosswords. Write clues that a broadsheet's editor \
would print unchanged. A program will prove each against your parse, and discard any that fails.

{RULES}

{NOTATION}

Reply with three to five different clues, one JSON object a line, and nothing else. "mark" is your \
honest mark: 2 means little, 3 needs a light edit, 4 is printable as it stands, 5 is memorable.
{{"clue": "Flat panel damaged", "definition": "Flat", "parse": "(PANEL)*", "mark": 3}}"""

LOOP = """\
cluecraft knows true wordplay, and proves yours. You write the surface. For each answer:
1. Look up. `keywords` and `rubrics` give wordplay that is true, and `generate` rough drafts. \
`cues`, `indicators` (with a theme), `related` and `find` give words for one picture.
2. Write several clues, each with its definition and parse.
3. Prove each with `check`. Never trust your own count of letters.
4. Mend what `check` names, or try other wordplay, and check again after any change.
Show only clues that `check` calls PROVED, with their parses, and name whatever it took on trust."""


def lesson(task: str) -> str:
    return "\n\n".join((task, LOOP, RULES, NOTATION))

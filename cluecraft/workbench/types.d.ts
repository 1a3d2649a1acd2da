// What the server sends. The Python values of the same names say what the fields mean.

type Direction = "across" | "down" | null;
type Square = [row: number, column: number];

interface Writing {
  text: string;
  definition: string;
  parse: string;
  annotation: string;
}

interface Clue {
  text: string;
  definition: string;
  annotation: string;
  mark: number;
}

interface Slot {
  role: string;
  text: string;
  work: string;
  start: number;
  end: number;
}

interface Draft {
  clue: Clue;
  slots: Slot[];
  rubric: string;
}

interface Drafts {
  answer: string;
  enumeration: string;
  drafts: Draft[];
  note: string | null;
}

interface DrawnSet {
  found: { definition: string | null; annotation: string; passed: boolean };
  rubric: string;
  slots: Slot[];
  pairs: { first: number; second: number; words: string; score: number }[];
}

interface Finding {
  code: string;
  severity: string;
  message: string;
}

interface Review {
  verdict: string;
  meaning: string;
  mark: number | null;
  reading: Draft | null;
  findings: Finding[];
}

/** An answer to clue, whether or not it is in a puzzle. */
interface Subject {
  key: string;
  answer: string;
  enumeration: string;
  direction: Direction;
  note: string;
}

interface EntryState extends Subject {
  label: string;
  number: string;
  heading: Direction;
  squares: Square[];
  clue: string;
  version: number;
  from_file: boolean;
  writing: Writing;
  problem: string | null;
  verdict: string;
}

interface GridState {
  height: number;
  width: number;
  squares: [row: number, column: number, number: string, letters: string][];
  bars: [Square, Square][];
}

interface OtherRow {
  kind: string;
  text: string;
}

interface Opened {
  name: string;
  file: string;
  overview: {
    title: string;
    grid: GridState | null;
    entries: EntryState[];
    findings: (Finding & { labels: string[] })[];
    other_rows: OtherRow[];
  };
}

/** A cue, an indicator or a word that was found. */
interface LookedUp {
  text: string;
  theme?: number;
  relation?: string;
  sense?: string;
  action?: string | null;
  side?: string;
  direction?: string;
  enumeration?: string;
  spare?: string;
  take_away?: string;
}

interface Replies {
  devices: { all: string[]; signalled: string[] };
  check: Review;
  drafts: Drafts;
  rewordings: Drafts;
  keywords: { sets: DrawnSet[]; note: string | null };
  "look-up": { items: LookedUp[]; note: string | null };
  "puzzle/state": { takes_answers: boolean; settings: string; opened: Opened | null };
  "puzzle/writer": string | null;
  "puzzle/write": Drafts;
  "puzzle/check": Review;
  "puzzle/repeats": string[];
  "puzzle/save": { version: number };
  "puzzle/earlier": { writing: Writing; found: boolean; time: number }[];
  "puzzle/paste": { other_rows: OtherRow[] };
}

/** Where clues are kept: in the puzzle's file, or for a lone answer in the browser. */
interface Store {
  writing(key: string): Writing;
  write(key: string, writing: Writing): void;
  review(subject: Subject, writing: Writing): Promise<Review>;
}

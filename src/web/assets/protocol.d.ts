// The JSON of src/web/protocol.rs and the files that it names, and the messages of the workers.

/** A class in the style sheet, and the characters. */
export type Span = [string, string];

export interface Block {
  is_prose: boolean;
  spans: Span[];
}

export interface Button {
  label: string;
  command: string;
  state: "usual" | "main" | "undone" | "disabled";
  detail: string;
}

export interface Blank {
  label: string;
  usual: string;
  values: string[];
}

export interface GameCard {
  title: string;
  aim: string;
  pattern: string;
  blanks: Blank[];
  svg: string | null;
}

export interface Menus {
  games: GameCard[];
  lessons: Button[];
  questions: Button[];
}

export interface BoardPicture {
  svg: string;
  picked: number[];
  targets: number[];
  marked: number[];
  takes: [number, number[]][];
}

export interface GameShown {
  status: Span[];
  details: Span[];
  colours: [string, string] | null;
  position: { kind: "board"; value: BoardPicture } | { kind: "written"; value: Block[] };
}

export interface FormulaEditor {
  formula: string;
  named: Button[];
  terms: [string, string][];
}

export interface PlayShown {
  summary: string;
  written_tree: string | null;
  line: Button[];
  variations: Button[];
  choosers: Record<"side" | "level" | "playouts" | "search", Button[]>;
  formula: FormulaEditor | null;
  steps_recorded: number | null;
}

export interface LessonShown {
  step: number;
  steps: number;
  note: Block[];
  is_asking: boolean;
  guess: string | null;
  command: string | null;
  answer: Block[];
  is_at_end: boolean;
}

export interface QuizShown {
  question: Block[];
  form: string | null;
  figures: Block[];
  verdict: Block[];
}

export interface Explanation {
  blocks: Block[];
  is_failure: boolean;
}

export type TreeShown =
  | { kind: "of" | "blank" | "hidden"; value: string }
  | { kind: "branch"; value: { game: string; path: string[] } };

export interface PageView {
  title: string;
  game: GameShown;
  mode: { kind: "play"; value: PlayShown } | { kind: "lesson"; value: LessonShown } | { kind: "quiz"; value: QuizShown };
  explanation: Explanation;
  moves_off_the_board: Button[];
  controls: Button[];
  prompt: string;
  search: string;
  tree: TreeShown;
}

export interface NamedText {
  name: string;
  text: string;
}

export interface Recording extends NamedText {
  is_finished: boolean;
}

export interface Handout {
  title: string;
  is_lesson: boolean;
  /** What follows `#`. */
  link: string;
}

export type Update =
  | { kind: "style"; value: string }
  | { kind: "menus"; value: Menus }
  | { kind: "echo"; value: string }
  | { kind: "answer"; value: Block[] }
  | { kind: "progress"; value: string }
  | { kind: "thinking"; value: GameShown }
  | { kind: "view"; value: PageView }
  | { kind: "snapshot"; value: string }
  | { kind: "keepGame"; value: { text: string; replaces: string | null } }
  | { kind: "keepFile"; value: NamedText }
  | { kind: "recordingBegins" }
  | { kind: "recording"; value: Recording }
  | { kind: "download"; value: NamedText }
  | { kind: "pickFile"; value: string }
  | { kind: "handout"; value: Handout }
  | { kind: "focus"; value: "board" | "tree" }
  | { kind: "clearTranscript" };

export type PageAction =
  | { line: string }
  | { press: string }
  | { square: number }
  | { link: string }
  | { share: NamedText | null };

export type Reason = "loaded" | "stopped" | "stoppedAgain" | "crashed";

export interface SquareAverage {
  square: number;
  text: string;
  is_best: boolean;
}

/** `data` is the viewer's, as JSON. */
export type LiveTree =
  | { kind: "drawn"; value: { data: string; averages: SquareAverage[] } }
  | { kind: "slow" }
  | { kind: "failed"; value: string };

/** What the page asks of a worker. */
export type Job =
  | {
      kind: "start";
      seed: number;
      games: string[];
      files: NamedText[];
      opening: { snapshot: string | null; reason: Reason };
    }
  | { kind: "games"; games: string[] }
  | { kind: "act"; action: PageAction }
  | { kind: "openFile"; file: File; command: string | undefined }
  | { kind: "complete"; line: string }
  | { kind: "tree"; request: { game: string; open: string[][]; is_blank: boolean; is_asked: boolean } }
  | { kind: "buttonToNode"; game: string; path: string[] };

/** What a worker says. It ends each job with `done` or `crashed`. */
export type WorkerMessage =
  | { kind: "update"; update: Update }
  | { kind: "done"; json: string | undefined }
  | { kind: "crashed" };

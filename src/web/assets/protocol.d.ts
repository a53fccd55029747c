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

export interface Menu {
  label: string;
  items: Button[];
}

export interface Chooser extends Menu {
  applies: boolean;
}

export interface BoardPicture {
  svg: string;
  picked: number[];
  targets: number[];
}

export type TreeShown =
  | { kind: "of" | "blank" | "hidden"; value: string }
  | { kind: "branch"; value: { game: string; path: string[] } };

export interface PageView {
  rules: string;
  status: Span[];
  position: { kind: "board"; value: BoardPicture } | { kind: "written"; value: Block[] };
  moves_off_the_board: Button[];
  game_buttons: Button[];
  line: Button[];
  variations: Button[];
  choosers: Chooser[];
  menus: Menu[];
  prompt: string;
  prompt_buttons: Button[];
  is_replaying: boolean;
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
  | { kind: "echo"; value: string }
  | { kind: "answer"; value: Block[] }
  | { kind: "progress"; value: string }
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

export type PageAction = { line: string } | { square: number } | { link: string } | { share: string | null };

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

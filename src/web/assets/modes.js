// What stands around the board while a person plays, follows a lesson or takes a quiz.

import { focusBoard } from "./board.js";
import { buttonElement, showButtons, showChooser, showRow } from "./controls.js";
import { asWords, blockElements, byId, inputById, make, onEnter, paragraph, showWords } from "./dom.js";
import { showFormula } from "./formula.js";

/** @import { Run } from "./controls.js" */
/** @import { Button, LessonShown, PageView, PlayShown, QuizShown } from "./protocol.d.ts" */

/** On a touch screen, a field that takes the keyboard by itself would cover the board with it. */
const hasKeyboard = matchMedia("(pointer: fine)").matches;

const answer = inputById("answer");
const note = inputById("note");

export class ModePanes {
  /** @type {Button[]} The built-in lessons, in their order. */
  lessons = [];
  /** @type {Run} */
  #run;
  /** @type {Run} */
  #press;

  /**
   * @param {Run} run
   * @param {Run} press The same, but it does nothing while the last command runs.
   */
  constructor(run, press) {
    this.#run = run;
    this.#press = press;
    onEnter(answer, () => this.#giveAnswer());
    byId("give-answer").addEventListener("click", () => this.#giveAnswer());
    onEnter(note, () => this.#addNote());
    byId("add-note").addEventListener("click", () => this.#addNote());
  }

  /**
   * @param {PageView} view
   * @returns {void}
   */
  show(view) {
    const { mode, explanation } = view;
    const hadFocus = byId("game").contains(document.activeElement);
    document.body.dataset.mode = mode.kind;
    byId("title").textContent = view.title;
    byId("explanation").replaceChildren(...blockElements(explanation.blocks));
    byId("words").scrollTop = 0;
    showButtons("controls", view.controls, this.#press);
    showButtons("off-board", view.moves_off_the_board, this.#press);
    const play = mode.kind === "play" ? mode.value : undefined;
    this.#showSettings(play);
    showRecorder(play?.steps_recorded ?? null);
    if (mode.kind === "play") {
      this.#showPlay(view, mode.value);
    } else if (mode.kind === "lesson") {
      this.#showLesson(view.title, mode.value);
    } else {
      this.#showQuiz(mode.value);
    }
    const focused = document.activeElement;
    const hasLostFocus = focused === document.body || focused?.closest("[hidden]");
    const isDoneWithControl = mode.kind === "quiz" && focused?.closest("#controls, #words");
    if (hadFocus && (hasLostFocus || isDoneWithControl)) {
      this.focus();
    }
  }

  /**
   * Gives the keyboard to whatever the person will most likely use next.
   * @returns {void}
   */
  focus() {
    const { mode } = document.body.dataset;
    /** @type {HTMLElement | null} */
    const main = document.querySelector("#controls .main");
    if (mode === "play") {
      focusBoard();
    } else if (mode === "quiz" && this.wantsAnswer && hasKeyboard) {
      answer.focus();
    } else {
      (main ?? byId("words")).focus({ preventScroll: true });
    }
  }

  /** @returns {boolean} */
  get wantsAnswer() {
    return !byId("answering").hidden;
  }

  /**
   * @param {PlayShown | undefined} play
   * @returns {void}
   */
  #showSettings(play) {
    for (const id of /** @type {const} */ (["side", "level", "playouts", "search"])) {
      showChooser(id, play?.choosers[id] ?? [], this.#run);
    }
    showRow("line", play?.line ?? [], this.#press);
    showRow("variations", play?.variations ?? [], this.#press);
    showFormula(play?.formula ?? null, this.#run);
    byId("edit-tree").hidden = !play?.written_tree;
  }

  /**
   * @param {PageView} view
   * @param {PlayShown} play
   * @returns {void}
   */
  #showPlay(view, play) {
    this.#showTask("", [], null);
    const hasNothingToSay = view.explanation.blocks.length === 0;
    showWords("outcome", hasNothingToSay ? [paragraph([["dim", welcome(play)]])] : []);
  }

  /**
   * @param {string} title
   * @param {LessonShown} lesson
   * @returns {void}
   */
  #showLesson(title, lesson) {
    const place = lesson.step === 0 ? "Introduction" : `Step ${lesson.step} of ${lesson.steps}`;
    const wording = [...blockElements(lesson.note), ...(lesson.is_at_end ? [this.#ending(title)] : [])];
    this.#showTask(place, wording, lesson.is_asking ? "Your answer, if you like" : null);
    const outcome = [];
    if (lesson.guess) {
      const advice = lesson.is_asking ? " Press Next, and compare." : "";
      outcome.push(make("p", { className: "tone-remark" }, `Your answer: ${lesson.guess}.${advice}`));
    }
    if (lesson.command) {
      outcome.push(make("p", { className: "echo" }, `> ${lesson.command}`));
    }
    outcome.push(...blockElements(lesson.answer));
    showWords("outcome", outcome);
  }

  /**
   * @param {string} title
   * @returns {HTMLElement}
   */
  #ending(title) {
    const next = this.lessons.find((_, place) => this.lessons[place - 1]?.label === title);
    const offer = next ? buttonElement({ ...next, label: "Next lesson", detail: next.label }, this.#press) : "";
    return make("p", { className: "row tone-dim" }, "That is the end of the lesson.", offer);
  }

  /**
   * @param {QuizShown} quiz
   * @returns {void}
   */
  #showQuiz(quiz) {
    this.#showTask("", blockElements(quiz.question), quiz.form);
    byId("explanation").append(...blockElements(quiz.verdict));
    showWords("outcome", blockElements(quiz.figures));
  }

  /**
   * @param {string} place
   * @param {HTMLElement[]} wording
   * @param {string | null} form What an answer looks like, if one is wanted.
   * @returns {void}
   */
  #showTask(place, wording, form) {
    const isAnotherTask = showWords("wording", wording) || place !== byId("step").textContent;
    byId("step").textContent = place;
    byId("answering").hidden = form === null;
    byId("answer-form").replaceChildren(...paragraph([["dim", form ?? ""]]).childNodes);
    if (isAnotherTask) {
      byId("task").scrollTop = 0;
      window.scrollTo(0, 0);
    }
    if (isAnotherTask || form === null) {
      answer.value = "";
    }
  }

  /** @returns {Promise<void>} */
  async #giveAnswer() {
    const isLesson = document.body.dataset.mode === "lesson";
    const text = answer.value.trim();
    if (isLesson) {
      // A small `a` or `b` would be taken for the terminal's key.
      const guess = text.length === 1 ? text.toUpperCase() : text;
      const result = await this.#press(guess || "next");
      answer.value = result?.is_failure ? text : "";
    } else if (text) {
      await this.#press(text);
      // The next try replaces it.
      answer.setSelectionRange(0, answer.value.length);
    }
  }

  /** @returns {Promise<void>} */
  async #addNote() {
    const text = note.value;
    if (text.trim()) {
      note.value = "";
      const result = await this.#run(`note ${asWords(text)}`);
      note.value ||= result?.is_failure === false ? "" : text;
    }
  }
}

/**
 * @param {PlayShown} play
 * @returns {string}
 */
function welcome({ written_tree, summary, line }) {
  if (written_tree) {
    return "Step goes through the search, and Quiz hides the values and asks for them.";
  }
  return line.length === 0 ? `${summary} Click the board to move.` : summary;
}

/**
 * @param {number | null} steps
 * @returns {void}
 */
function showRecorder(steps) {
  byId("recorder").hidden = steps === null;
  byId("steps-recorded").textContent = `Recording: ${steps} ${steps === 1 ? "step" : "steps"}`;
  note.placeholder = steps ? "A note or a question" : "An introduction";
}

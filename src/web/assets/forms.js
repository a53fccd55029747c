// The dialogs that start something: a game, a lesson, a quiz, a recording or an export.

import { showDialog } from "./dialogs.js";
import { asWords, blockElements, byId, make, onEnter } from "./dom.js";
import { fileNameFor } from "./files.js";

/** @import { Run } from "./controls.js" */
/** @import { Blank, Button, GameCard, Menus, PageView } from "./protocol.d.ts" */

/** In milliseconds. A dialog waits so long for the answer to its commands. */
const PATIENCE = 3000;

const HOMEWORK = "Homework tree";

const TREE_PICTURE = `<svg viewBox="0 0 60 60" fill="none" stroke="var(--cross)" stroke-width="2" stroke-linejoin="round">
  <path d="M30 10l5 8H25zM30 18 17 30M30 18l13 12M12 30h10l-5 8zM38 30h10l-5 8zM17 38l-7 9M17 38l7 9M43 38l-7 9M43 38l7 9
    M6 47h8v8H6zM20 47h8v8h-8zM32 47h8v8h-8zM46 47h8v8h-8z"/></svg>`;

/** What each shows, and the tree. */
const TREE_EXAMPLES = [
  ["Leaves", "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"],
  ["Names", "A[B[D=3, E=12], C[F=2, G=4]]"],
  ["MIN first", "min [[3, 12], [2, 4]]"],
  ["Chance", "[chance[1/4: 8, 3/4: 2], 3]"],
  ["Random", "random 3x3x2"],
];

const LEVELS = { "As many as fit": "", "1 level": "1", "2 levels": "2", "3 levels": "3", "4 levels": "4" };
const FORMATS = { "A page (.html)": "html", "A picture (.svg)": "svg", "LaTeX (.tex)": "tex", "Graphviz (.dot)": "dot" };

export class Forms {
  /** @type {Menus} */
  menus = { games: [], lessons: [], questions: [] };
  /** @type {PageView | undefined} */
  view;
  /** @type {Run} */
  #run;
  /** @type {() => void} */
  #onStarted;

  /**
   * @param {Run} run
   * @param {() => void} onStarted
   */
  constructor(run, onStarted) {
    this.#run = run;
    this.#onStarted = onStarted;
    byId("games").addEventListener("click", () => this.#chooseGame());
    byId("edit-tree").addEventListener("click", () => this.#enterTree());
    byId("lessons").addEventListener("click", () => this.#chooseLesson());
    byId("quiz").addEventListener("click", () => this.#chooseQuestion());
    byId("record").addEventListener("click", () => this.#record());
    byId("export").addEventListener("click", () => this.#export());
    byId("help").addEventListener("click", () => this.#help());
  }

  /**
   * Shows a dialog that stays until its commands succeed, and says why they do not.
   * @param {string} title
   * @param {(submit: (commands: string) => Promise<void>) => (Node | string)[]} content
   * @returns {HTMLDialogElement}
   */
  #showForm(title, content) {
    const trouble = make("div", { className: "trouble", role: "alert" });
    let isRunning = false;
    const submit = async (/** @type {string} */ commands) => {
      if (isRunning) {
        return;
      }
      isRunning = true;
      // A dialog would stand in front of Stop.
      const timer = setTimeout(() => dialog.close(), PATIENCE);
      const result = await this.#run(commands);
      clearTimeout(timer);
      isRunning = false;
      if (result?.is_failure) {
        trouble.replaceChildren(...blockElements(result.blocks));
        trouble.scrollIntoView({ block: "nearest" });
      } else {
        dialog.close();
        this.#onStarted();
      }
    };
    const dialog = showDialog(title, ...content(submit), trouble);
    /** @type {HTMLElement | null} */
    const first = dialog.querySelector(".content :is(input:not([type=radio]), input:checked, textarea, select, button)");
    first?.focus();
    return dialog;
  }

  /** @returns {void} */
  #chooseGame() {
    const { games } = this.menus;
    const dialog = this.#showForm("Games", (submit) => {
      const sizes = make("div", { className: "fields" });
      let command = () => "";
      const choose = (/** @type {GameCard} */ game) => {
        const fields = game.blanks.map(blankField);
        sizes.replaceChildren(...fields.map((field, place) => labelled(game.blanks[place].label, field)));
        command = () => `new ${fields.reduce((words, field) => words.replace("{}", () => field.value), game.pattern)}`;
      };
      const current = games.find((game) => game.title === this.view?.title) ?? games[0];
      choose(current);
      const cards = games.map((game) => gameCard(game, game === current, () => choose(game)));
      const enterTree = () => {
        dialog.close();
        this.#enterTree();
      };
      const start = () => submit(command());
      for (const element of [...cards, sizes]) {
        onEnter(element, start);
      }
      const face = cardFace(HOMEWORK, "Enter a tree of your own.", TREE_PICTURE);
      const list = make("div", { className: "cards" }, ...cards, make("button", { onclick: enterTree }, ...face));
      return [list, foot(sizes, mainButton("Start", start))];
    });
    dialog.classList.add("wide");
  }

  /** @returns {void} */
  #enterTree() {
    const written = this.view?.mode.kind === "play" ? this.view.mode.value.written_tree : null;
    const field = make("textarea", { value: written ?? TREE_EXAMPLES[0][1], rows: 5, spellcheck: false });
    field.autocapitalize = "none";
    const example = (/** @type {string[]} */ [label, tree]) =>
      make("button", { title: tree, onclick: () => Object.assign(field, { value: tree }) }, label);
    this.#showForm(HOMEWORK, (submit) => [
      labelled("The tree, with each node's children in brackets. MAX moves first.", field),
      make("div", { className: "row" }, "Examples:", ...TREE_EXAMPLES.map(example)),
      foot(mainButton("Draw the tree", () => submit(`new tree ${field.value.replace(/\s+/g, " ")}`))),
    ]);
  }

  /** @returns {void} */
  #chooseLesson() {
    this.#showForm("Lessons", (submit) => [listOf("ol", this.menus.lessons, submit)]).classList.add("wide");
  }

  /** @returns {void} */
  #chooseQuestion() {
    const play = this.view?.mode.kind === "play" ? this.view.mode.value : undefined;
    const about = selectOf({ "This position": "here", "A random position": "random" });
    about.value = play?.written_tree || play?.line.length ? "here" : "random";
    this.#showForm("Quiz", (submit) => [
      labelled("Ask about", about),
      listOf("ul", this.menus.questions, (command) => submit(`${command} ${about.value}`)),
    ]);
  }

  /** @returns {void} */
  #record() {
    const title = make("input", { placeholder: "Week 9: forks", autocomplete: "off" });
    this.#showForm("Record a lesson", (submit) => {
      const start = () => {
        const naming = title.value.trim() ? `\nrecord title ${asWords(title.value)}` : "";
        return submit(`record ${fileNameFor(title.value, "lesson")}.json${naming}`);
      };
      onEnter(title, start);
      return [
        make("p", {}, "The lesson starts from this position. Each move, hint and setting is a step, and takes a note."),
        labelled("Title", title),
        foot(mainButton("Start recording", start)),
      ];
    });
  }

  /** @returns {void} */
  #export() {
    const levels = selectOf(LEVELS);
    const format = selectOf(FORMATS);
    const merged = make("input", { type: "checkbox" });
    const windows = make("input", { type: "checkbox" });
    const result = make("div", { role: "status" });
    const button = (/** @type {string} */ label, /** @type {string} */ name, /** @type {string} */ kind) => {
      const onclick = async () => {
        const options = [levels.value, kind, merged.checked ? "merged" : "", windows.checked ? "windows" : ""];
        const answer = await this.#run(`export ${name}.${format.value} ${options.filter(Boolean).join(" ")}`);
        result.replaceChildren(...blockElements(answer?.blocks ?? []));
      };
      return make("button", { onclick, className: kind ? "main" : "" }, label);
    };
    // It stays open, since a sheet and its key are made with the same choices.
    this.#showForm("Worksheet or picture", () => [
      make("p", {}, "A worksheet gives the leaves of this position's tree, and its key has the answers."),
      make("div", { className: "fields" }, labelled("Levels", levels), labelled("Format", format)),
      make("label", { hidden: this.view?.game.position.kind !== "board" }, merged, "Merge moves that are alike by symmetry"),
      make("label", { hidden: this.view?.search !== "alphabeta" }, windows, "Alpha and beta at each node"),
      result,
      foot(button("The tree", "tree", ""), button("Worksheet", "worksheet", "blank"), button("Key", "key", "key")),
    ]);
  }

  /** @returns {void} */
  #help() {
    const copyOf = (/** @type {string} */ id) => /** @type {HTMLTemplateElement} */ (byId(id)).content.cloneNode(true);
    const showLicences = () => showDialog("Licences", copyOf("licences")).classList.add("wide");
    this.#showForm("Help", (submit) => [
      copyOf("help-text"),
      foot(
        make("button", { onclick: () => submit("rules") }, "The rules of this game"),
        make("button", { onclick: () => submit("help words") }, "Glossary"),
        make("button", { onclick: showLicences }, "Licences"),
      ),
    ]);
  }
}

/**
 * @param {GameCard} game
 * @param {boolean} checked
 * @param {() => void} onchange
 * @returns {HTMLElement}
 */
function gameCard({ title, aim, svg }, checked, onchange) {
  const radio = make("input", { type: "radio", name: "game", ariaLabel: title, checked, onchange });
  return make("label", {}, radio, ...cardFace(title, aim, svg ?? ""));
}

/**
 * @param {string} title
 * @param {string} aim
 * @param {string} svg The program's own, with no one's words in it.
 * @returns {HTMLElement[]}
 */
function cardFace(title, aim, svg) {
  const picture = make("span", { className: "picture", ariaHidden: "true", innerHTML: svg });
  return [picture, make("b", {}, title), make("small", {}, aim)];
}

/**
 * @param {Blank} blank
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function blankField({ usual, values }) {
  if (values.length === 0) {
    return make("input", { value: usual, size: 10, autocomplete: "off" });
  }
  const option = (/** @type {string} */ value) => make("option", { value, selected: value === usual }, value || "usual");
  return make("select", {}, ...values.map(option));
}

/**
 * @param {Record<string, string>} values By their labels.
 * @returns {HTMLSelectElement}
 */
function selectOf(values) {
  return make("select", {}, ...Object.entries(values).map(([label, value]) => make("option", { value }, label)));
}

/**
 * @param {"ol" | "ul"} tag
 * @param {Button[]} items
 * @param {(command: string) => unknown} choose
 * @returns {HTMLElement}
 */
function listOf(tag, items, choose) {
  const item = (/** @type {Button} */ { label, command }) =>
    make("li", {}, make("button", { onclick: () => choose(command) }, label));
  return make(tag, { className: "choices" }, ...items.map(item));
}

/**
 * @param {string} words
 * @param {HTMLElement} field
 * @returns {HTMLElement}
 */
function labelled(words, field) {
  field.ariaLabel = words;
  return make("label", { className: "field" }, words, field);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @returns {HTMLElement}
 */
function mainButton(label, onclick) {
  return make("button", { className: "main", onclick }, label);
}

/**
 * @param {HTMLElement[]} buttons
 * @returns {HTMLElement}
 */
function foot(...buttons) {
  return make("div", { className: "foot" }, ...buttons);
}

// Prints plywise's licence, and the notices of the crates that are compiled into it:
//
//     node scripts/notices.mjs TARGET...
//
// Run it in the crate's folder. It fails if a crate's licence is not allowed, or has no text.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** These ask no more of whoever passes plywise on than to keep the notices with it. */
const ALLOWED = ["Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "ISC", "MIT", "Unicode-3.0", "Zlib"];

/** @typedef {{name: string, version: string, authors: string[], license: string | null, manifest_path: string}} Crate */

/**
 * @param {string[]} words
 * @returns {string}
 */
function cargo(...words) {
  return execFileSync("cargo", [...words, "--locked", "--quiet"], { encoding: "utf8", maxBuffer: Infinity });
}

/**
 * @param {string[]} targets
 * @returns {Crate[]} The crate itself, and then those in its binary for any of these targets.
 */
function cratesFor(targets) {
  const platforms = targets.map((target) => `--filter-platform=${target}`);
  /** @type {Crate[]} */
  const known = JSON.parse(cargo("metadata", "--format-version=1", ...platforms)).packages;
  // The metadata also lists what only the tests and the macros use.
  const targetFlags = targets.map((target) => `--target=${target}`);
  const tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", ...targetFlags);
  const [own, ...others] = tree.split("\n").map((line) => line.split(" ", 2).join(" "));
  return [
    ...known.filter((crate) => nameOf(crate) === own),
    ...known.filter((crate) => nameOf(crate) !== own && others.includes(nameOf(crate))),
  ];
}

/**
 * @param {Crate} crate
 * @returns {string}
 */
function nameOf(crate) {
  return `${crate.name} v${crate.version}`;
}

/**
 * @param {string} expression Such as `(MIT OR Apache-2.0) AND BSD-3-Clause`. An old crate has `/` for OR.
 * @returns {boolean}
 */
function isAllowed(expression) {
  const innermost = /\(([^()]*)\)/;
  if (innermost.test(expression)) {
    return isAllowed(expression.replace(innermost, (_, part) => (isAllowed(part) ? ALLOWED[0] : "refused")));
  }
  const choices = expression.split(/ OR |\//);
  return choices.some((choice) => choice.split(" AND ").every((licence) => ALLOWED.includes(licence.trim())));
}

/**
 * @param {Crate} crate
 * @returns {string[]}
 */
function textsOf(crate) {
  const folder = dirname(crate.manifest_path);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").replaceAll("\r", "").trim());
  if (texts.length > 0 || crate.license !== "MIT" || crate.authors.length === 0) {
    return texts;
  }
  // Some crates leave their file out of the package. MIT's terms are the same for everyone.
  const ours = readFileSync(new URL("../LICENSE", import.meta.url), "utf8").trim();
  return [ours.replace(/^Copyright .*/m, () => `Copyright (c) ${crate.authors.join(", ")}`)];
}

/**
 * @param {Crate} crate
 * @returns {string[]}
 */
function faultsOf(crate) {
  if (!isAllowed(crate.license ?? "")) {
    return [`${nameOf(crate)} has the licence ${crate.license ?? "of its own"}, which is not allowed.`];
  }
  // Boost's licence asks for no notice with a binary.
  const lacksText = textsOf(crate).length === 0 && crate.license !== "BSL-1.0";
  return lacksText ? [`${nameOf(crate)} comes with no text of its licence.`] : [];
}

/**
 * @param {Crate[]} crates
 * @returns {string[]} Each text once, under the names of the crates that have it.
 */
function notices(crates) {
  /** @type {Map<string, {text: string, names: string[]}>} */
  const byWords = new Map();
  for (const crate of crates) {
    for (const text of textsOf(crate)) {
      const words = text.replace(/\s+/g, " ");
      const notice = byWords.get(words) ?? { text, names: [] };
      notice.names.push(nameOf(crate));
      byWords.set(words, notice);
    }
  }
  return [...byWords.values()].map(({ text, names }) => `=== ${names.join(", ")} ===\n\n${text}`);
}

const targets = process.argv.slice(2);
if (targets.length === 0) {
  console.error("Name a target, such as wasm32-unknown-unknown.");
  process.exit(2);
}
const [own, ...others] = cratesFor(targets);
const faults = [own, ...others].flatMap(faultsOf);
if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nUse another crate or version. The allowed licences are ${ALLOWED.join(", ")}.`);
  process.exit(1);
}
const list = [
  `=== Other people's work in ${own.name} ===\n`,
  "Rust's standard library, copyright The Rust Project Contributors: MIT OR Apache-2.0",
  ...others.map((crate) => `${nameOf(crate)}: ${crate.license}`),
];
console.log([...notices([own]), list.join("\n"), ...notices(others)].join("\n\n\n"));

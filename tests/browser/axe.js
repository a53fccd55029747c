// The accessibility checker, for any browser.

import axe from "axe-core";

/** An expression to evaluate in a page. It promises a line for each element that breaks one of axe's rules. */
export const FIND_BARRIERS = `(async () => {
  ${axe.source};
  const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ help, nodes }) => nodes.map(({ target }) => help + ": " + target));
})()`;

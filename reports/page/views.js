// The three views of the cells that match: the matrix, the accuracy table and the ranked list.

const LIST_STEP = 100;

function describe(cell) {
  const { state, known, gist, ulp, changes, notes } = cell.facts;
  const status = `${cellId(cell)}: ${stateWords(state)}${known ? ", in the baseline" : ""}`;
  return present([status, gist, ulp && `worst ${ulp} ULP`, changes, notes]).join("\n");
}

const MATRIX = {
  title: "Status by op, target and dtype",
  row: "target",
  column: "dtype",
  least: 30,
  most: 220,
  draw: ({ facts }, width) =>
    h("div", { class: markClass(facts) }, glyphs[facts.state], width >= 130 && h("span", {}, facts.word)),
};

const ACCURACY = {
  title: "Worst error in ULP by op, dtype and target",
  row: "dtype",
  column: "target",
  least: 112,
  most: 160,
  draw({ facts }) {
    // A fault that has no size in ULP, such as a lost NaN, must not read as "0".
    const unsized = facts.kinds && !facts.kinds.includes("inaccurate");
    const text = facts.ulp === undefined || unsized ? facts.word : facts.ulp;
    const element = h("div", { class: `${markClass(facts)} ulp` }, glyphs[facts.state], h("span", {}, text));
    element.style.setProperty("--size", `${Math.min(100, 12 * Math.log2(1 + toNumber(facts.ulp ?? "0")))}%`);
    return element;
  },
};

const grid = new Grid($("#grid"));

/** Which cells each view is about, before any filter. */
const BELONGS = {
  matrix: () => true,
  accuracy: (facts) => facts.ulp !== undefined || facts.state === "fail",
  list: (facts) => facts.rank > 0,
};

/** Draws a view, and returns how many cells it shows. */
function showCells(view) {
  showFilters(applyFilters(BELONGS[view]), BELONGS[view]);
  const shown = cells.filter((cell) => cell.matches);
  if (view === "list") showList(shown.sort((a, b) => b.facts.rank - a.facts.rank));
  else grid.show(view === "matrix" ? MATRIX : ACCURACY, shown);
  return shown.length;
}

function showList(ranked) {
  const [list, more] = [$("#list"), $("#more")];
  const extend = () => {
    const count = list.children.length;
    list.append(...ranked.slice(count, count + LIST_STEP).map(cellLine));
    more.hidden = list.children.length === ranked.length;
    return list.children[count];
  };
  more.onclick = () => extend().firstChild.focus();
  list.replaceChildren();
  list.parentElement.scrollTop = 0;
  extend();
}

/** The same line as `cell_line` in parts.html. */
function cellLine(cell) {
  const { state, also, known, worse, gist, clue, changes, kinds } = cell.facts;
  const tags = present([
    also && [state, also],
    known && "known",
    changes?.map((change) => change.split(":")[0]),
  ]);
  const aside = present([clue, kinds?.length > 1 && `also ${kinds.slice(1).join(", ")}`]);
  return h(
    "li",
    {},
    h(
      "a",
      { href: hrefWith({ cell: cellId(cell) }), "data-cell": cellId(cell) },
      mark({ state, known, worse }),
      h(
        "span",
        { class: "id" },
        h("b", {}, cell.op.name),
        ` ${cell.dtype.name} `,
        dim(cell.target.name),
        [...new Set(tags)].map((tag) => [" ", h("span", { class: "tag" }, tag)]),
      ),
      h(
        "span",
        { class: "what" },
        gist || changes?.join("; "),
        aside.map((text) => dim(` · ${text}`)),
      ),
    ),
  );
}

// The panel beside the view: opening it on a cell, and closing it.

const panel = $("#panel");
let opener = null;

const badge = (facts, words) =>
  h("span", { class: `${markClass(facts)} badge` }, `${glyphs[facts.state]} ${stateWords(words)}`);
const coversPage = () => !panel.hidden && getComputedStyle(panel).position === "fixed";

function keepFocusInView() {
  for (const element of [$("#top"), $("main")]) element.inert = coversPage();
}

function panelHeader(id, status, button) {
  const close = h(
    "button",
    { class: "icon", "aria-label": "Close", title: "Close (Esc)", onclick: () => go({ cell: null }) },
    "✕",
  );
  return h("header", {}, status, h("h2", {}, id), button, close);
}

function peerChips(cell) {
  const chip = (peer) =>
    h(
      "a",
      {
        class: `chip${peer === cell ? " chosen" : ""}`,
        href: hrefWith({ cell: cellId(peer) }),
        "data-cell": cellId(peer),
        title: describe(peer),
      },
      mark(peer.facts),
      peer.target.name,
    );
  const shown = peers(cell).filter((peer) => peer === cell || !peer.target.idle);
  return shown.length > 1 && h("div", { class: "chips" }, shown.map(chip));
}

function resultPanel(cell, evidence) {
  const { state, known } = cell.facts;
  const opening = present([
    cell.op.summary && h("p", { class: "dim" }, cell.op.summary),
    peerChips(cell),
    baselineLines(evidence),
  ]);
  return [
    panelHeader(
      evidence.id,
      badge({ state, known }, state === "fail" ? evidence.status : state),
      evidence.text && copyButton("Copy text", evidence.text),
    ),
    opening.length && section(null, opening),
    cellSections(evidence, cell.op),
    rerunSection(evidence),
  ];
}

function diffPanel(cell, { differences, old, cell: current }) {
  const style = (kind) => (kind === "regressed" || kind === "lost" ? "bad" : "good");
  const run = (title, evidence) => [
    h(
      "div",
      { class: "run" },
      h("h3", {}, title),
      badge(evidence, evidence.state === "fail" ? evidence.status : evidence.state),
      old.id !== current.id && code(evidence.id),
    ),
    present(baselineLines(evidence)).length && section(null, baselineLines(evidence)),
    cellSections(evidence, cell.op),
  ];
  // The run that has the fault comes first.
  const runs = [run("New run", current), run("Old run", old)];
  return [
    panelHeader(current.id, badge(cell.facts, cell.facts.state)),
    section(
      null,
      differences.map(({ kind, details }) => callout(style(kind), `${kind}:`, details.join("\n"))),
    ),
    cell.facts.state === "fixed" ? runs.reverse() : runs,
    rerunSection(current),
  ];
}

async function showPanel(id) {
  const cell = id && findCell(id);
  const wasOpen = !panel.hidden;
  if (id && !panel.contains(document.activeElement)) opener = document.activeElement;
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !id;
  keepFocusInView();
  grid.select(cell);
  for (const link of $$("main [data-cell]")) link.ariaCurrent = link.dataset.cell === id ? "true" : null;
  if (!id) {
    panel.replaceChildren();
    if (wasOpen && (hadFocus || document.activeElement === document.body))
      opener?.focus({ preventScroll: true });
    return;
  }

  const evidence = cell && (await loadEvidence(cell));
  if (route().get("cell") !== id) return;
  const content = !cell
    ? [panelHeader(id), section(null, h("p", {}, "This page has no such cell."))]
    : evidence.old
      ? diffPanel(cell, evidence)
      : resultPanel(cell, evidence.cell);
  panel.replaceChildren(...present(content));
  panel.scrollTop = 0;
  // In the grid the arrow keys go on walking the cells, so the focus stays there.
  if (coversPage() || document.activeElement !== grid.element) panel.focus({ preventScroll: true });
}

// The cells, from the index that page_data.py writes, and their evidence, unpacked on demand.

const { ops, dtypes, targets, glyphs, facts, cells: packedCells } = JSON.parse($("#index").textContent);

for (const list of [ops, dtypes, targets]) list.forEach((each, number) => (each.number = number));

const cells = [];
const slots = new Array(ops.length * dtypes.length * targets.length);
const slot = (op, dtype, target) =>
  (op.number * dtypes.length + dtype.number) * targets.length + target.number;
for (let at = 0; at < packedCells.length; at += 4) {
  const cell = {
    op: ops[packedCells[at]],
    dtype: dtypes[packedCells[at + 1]],
    target: targets[packedCells[at + 2]],
    facts: facts[packedCells[at + 3]],
    matches: true,
  };
  cells.push(cell);
  slots[slot(cell.op, cell.dtype, cell.target)] = cell;
}

const cellAt = (op, dtype, target) => slots[slot(op, dtype, target)];
const cellId = (cell) => `${cell.op.name}[${cell.dtype.name}-${cell.target.name}]`;
const peers = (cell) => targets.map((target) => cellAt(cell.op, cell.dtype, target)).filter(Boolean);
const passes = (cell) => ["pass", "partial", "emulated"].includes(cell.facts.state);
const stateWords = (state) => state.replace("_", " ");

function findCell(id) {
  const op = ops.find((each) => id.startsWith(`${each.name}[`));
  return op && cells.find((cell) => cell.op === op && cellId(cell) === id);
}

/** True if the op passes in this dtype on one target and fails on another. */
function disagrees(cell) {
  if (cell.disagrees === undefined) {
    const all = peers(cell);
    const verdict = all.some(passes) && all.some((each) => each.facts.state === "fail");
    for (const each of all) each.disagrees = verdict;
  }
  return cell.disagrees;
}

const markClass = ({ state, known, changes, worse }) =>
  present(["mark", state, known && "known", changes && "changed", worse && "worse"]).join(" ");
const mark = (facts) => h("span", { class: markClass(facts), "aria-hidden": "true" }, glyphs[facts.state]);

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function loadEvidence(cell) {
  await parsed;
  const packed = Uint8Array.from(atob($(`#evidence-${cell.op.number}`).textContent), (char) =>
    char.charCodeAt(0),
  );
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(stream).json())[cellId(cell)];
}

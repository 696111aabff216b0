// The sections that tell what was found in a cell, and what was checked.

const section = (title, ...children) => h("section", {}, title && h("h3", {}, title), children);
const code = (text, style) => h("code", { class: style }, text);
const callout = (style, title, ...children) =>
  h("p", { class: `callout ${style}` }, h("b", {}, title), " ", children);

/** Rows are [term, description]; those with no description are left out. */
function terms(rows) {
  const filled = rows.filter(([, description]) => present([description]).length);
  return (
    filled.length &&
    h(
      "dl",
      {},
      filled.map(([term, description]) => [h("dt", {}, term), h("dd", {}, description)]),
    )
  );
}

const valueText = (value, style) => value && [code(value.text, style), value.bits && code(value.bits, "dim")];

function witnessRows(worst) {
  const answers = Object.entries(worst.others ?? {});
  const givers = (got) =>
    answers
      .filter(([, each]) => each === got)
      .map(([target]) => target)
      .join(", ");
  const others = [...new Set(answers.map(([, got]) => got))].map((got) =>
    h("div", {}, code(got), " ", dim(`on ${givers(got)}`)),
  );
  return [
    ...Object.entries(worst.inputs ?? {}).map(([name, value]) => [code(name), valueText(value)]),
    ["got", valueText(worst.got, "wrong")],
    ["want", valueText(worst.want)],
    ["error", Number.isFinite(Number(worst.ulp)) && `${worst.ulp} ULP`],
    ["allowed", worst.allowed && code(worst.allowed)],
    ["other targets", others],
    ["case", present([worst.case, worst.index && `at [${worst.index.join(", ")}]`]).join(", ")],
  ];
}

function findingSection(finding, isNew, isOnly) {
  const classes = finding.classes
    .map(([name, count]) => `${name} (${count.toLocaleString("en")})`)
    .join(", ");
  return section(
    null,
    h("h4", {}, finding.headline, isNew && [" ", h("span", { class: "tag" }, "not in the baseline")]),
    !isOnly && finding.known_reason && callout("", "In the baseline:", finding.known_reason),
    finding.cause && callout("cause", "Likely cause:", finding.cause),
    finding.message && finding.kind !== "note" && h("pre", { class: "message" }, finding.message),
    terms([...(finding.worst ? witnessRows(finding.worst) : []), ["fails in", classes]]),
    finding.script &&
      h(
        "div",
        { class: "copyable" },
        h("details", {}, h("summary", {}, "Reproducer"), h("pre", { tabindex: 0 }, finding.script)),
        copyButton("Copy reproducer", finding.script),
      ),
  );
}

function plotSection({ profile, findings }) {
  // The plot shows a sample of the cases, so it must not seem to contradict the status.
  const caveat = findings
    ? !profile.beyond.length && " This cell's findings are not among the points plotted."
    : profile.beyond.length && " Those points are no finding: see the notes.";
  const width = Math.max(280, $("#panel").clientWidth - 40);
  return section(
    `Worst error in ULP, by ${profile.axis}`,
    plot(profile, width),
    h(
      "p",
      { class: "caption" },
      `The dashed line is the bound, and ✕ is beyond it. Points are in order of ${profile.axis}, not to scale.`,
      caveat,
    ),
  );
}

function baselineLines(cell) {
  const link = cell.href
    ? h("a", { href: cell.href, target: "_blank", rel: "noopener noreferrer" }, cell.known_link)
    : cell.known_link;
  return [
    cell.changes?.map(({ text, bad }) => callout(bad ? "bad" : "good", "Against the baseline:", text)),
    (cell.known || cell.known_reason || link) &&
      callout("", "In the baseline.", cell.known_reason, cell.known_reason && link && "\n", link),
  ];
}

function checkedSection(cell, op) {
  const rows = terms([
    ["reference", op.reference && code(op.reference.trim())],
    ["bound", cell.bound],
    ["checked", cell.cases && `${counted(cell.values ?? 0, "value")} in ${counted(cell.cases, "case")}`],
    ["worst error", cell.ulp && `${cell.ulp} ULP`],
    ["classes", cell.classes?.join(", ")],
    ["refused", cell.refused?.join(", ")],
    ["left out", cell.left_out],
    ["kernel", cell.kernel && code(cell.kernel.impl)],
    ["ran as", cell.details?.join("; ")],
  ]);
  return cell.cases && section("What was checked", rows);
}

/** The worst finding leads, and the plot follows it, so that both are on the first screen. */
function cellSections(cell, op) {
  const findings = cell.findings ?? [];
  const someKnown = findings.some((finding) => finding.known);
  const [worst, ...rest] = findings.map((finding) =>
    findingSection(finding, someKnown && !finding.known, findings.length === 1),
  );
  return [
    cell.reason && section("Reason", h("pre", { class: "message" }, cell.reason)),
    worst,
    cell.profile?.at && plotSection(cell),
    rest,
    cell.notes &&
      section(
        "Notes",
        cell.notes.map((note) => h("p", {}, note)),
      ),
    checkedSection(cell, op),
  ];
}

function rerunSection(cell) {
  return section(
    "Run it again",
    h("div", { class: "command" }, h("pre", {}, cell.rerun), copyButton("Copy command", cell.rerun)),
  );
}

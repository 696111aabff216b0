// Error against input or length, with the bound drawn in.
// Points are evenly spaced: inputs run from 1e-45 to infinity, and any one scale would crush most of them.

const toNumber = (text) => Number(text.replace("inf", "Infinity"));

function shortNumber(value) {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf");
  const size = Math.abs(value);
  if (size >= 1e6 || (size && size < 0.01))
    return Number(value.toPrecision(2)).toExponential().replace("+", "");
  return String(size >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));
}

/** Pairs of position and value, at least `gap` points apart: powers of ten if there are enough. */
function ticks(at, gap, round) {
  const spaced = (candidates) =>
    candidates.reduce(
      (kept, tick) => (kept.every(([i]) => Math.abs(i - tick[0]) >= gap) ? [...kept, tick] : kept),
      [],
    );
  const powers = [0];
  for (let power = 0; power <= 300; power++)
    powers.push(...[`1e${power}`, `-1e${power}`, `1e-${power}`, `-1e-${power}`].map(Number));
  const between = (value) => {
    const next = at.findIndex((each) => each >= value);
    return [next - (at[next] - value) / (at[next] - at[next - 1]), value];
  };
  const rounded = round
    ? spaced(powers.filter((value) => value > at[0] && value <= at.at(-1)).map(between))
    : [];
  return rounded.length >= 3 ? rounded : spaced(at.map((value, i) => [i, value]));
}

function plot(profile, width) {
  const [at, error, bound] = [profile.at, profile.error, profile.bound].map((text) =>
    text.split(" ").map(toNumber),
  );
  const { axis: name, beyond } = profile;
  const [left, right, top, bottom] = [52, width - 8, 20, 170];
  const step = (right - left) / at.length;
  const x = (index) => left + (index + 0.5) * step;

  // A slack bound must not flatten the errors, so it may run off the top.
  const largest = (values) => Math.max(0, ...values.filter(Number.isFinite));
  const decades = Math.ceil(
    Math.log10(Math.max(10, largest(error), Math.min(largest(bound), 1000 * (largest(error) + 1)))),
  );
  const hasInfinite = error.includes(Infinity);
  const ceiling = top + (hasInfinite ? 22 : 0);
  const height = (value) => Math.min(1, Math.log10(1 + value) / Math.log10(1 + 10 ** decades));
  const y = (value) => bottom - (bottom - ceiling) * height(value);
  const errorY = (index) => (error[index] === Infinity ? top : y(error[index]));
  const errorText = (index) =>
    error[index] === Infinity ? "wrong NaN or infinity" : `${shortNumber(error[index])} ULP`;

  const stride = Math.ceil(decades / 4);
  const levels = [0, ...(decades <= 3 ? [1] : [])];
  for (let power = stride; power <= decades; power += stride) levels.push(10 ** power);
  const level = (position, label) => [
    svg("line", { class: "rule", x1: left, x2: right, y1: position, y2: position }),
    svg("text", { x: left - 6, y: position + 4, "text-anchor": "end" }, label),
  ];

  const edge = at
    .map((_, i) => `${x(i) - step / 2},${y(bound[i] || 0)} ${x(i) + step / 2},${y(bound[i] || 0)}`)
    .join(" ");
  const point = (i) =>
    beyond.includes(i)
      ? [
          svg("line", { class: "stem", x1: x(i), x2: x(i), y1: y(bound[i] || 0), y2: errorY(i) }),
          svg("path", { class: "beyond", d: `M${x(i) - 3},${errorY(i) - 3}l6,6m0,-6l-6,6` }),
        ]
      : error[i] >= 0 && svg("circle", { class: "within", cx: x(i), cy: errorY(i), r: 1.8 });

  // The axis already names the infinite errors, so a finite one is the more useful to label.
  const finite = beyond.filter((i) => error[i] < Infinity);
  const peak = finite.reduce((worst, i) => (error[i] > error[worst] ? i : worst), finite[0] ?? beyond[0]);
  const peakText =
    peak !== undefined &&
    `${errorText(peak)} at ${name === "length" ? "length " : ""}${shortNumber(at[peak])}`;
  const onLeft = peak < at.length / 2;

  const label = `Error against ${name}: ${peakText ? `beyond the bound, at worst ${peakText}` : "within the bound"}`;
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${bottom + 24}`, role: "img", "aria-label": label },
    svg("polygon", { class: "allowed", points: `${left},${bottom} ${edge} ${right},${bottom}` }),
    levels.map((value) => level(y(value), shortNumber(value))),
    hasInfinite && level(top, "NaN, inf"),
    svg("polyline", { class: "bound", points: edge }),
    ticks(at, 44 / step, name === "input").map(([i, value]) => [
      svg("line", { class: "rule", x1: x(i), x2: x(i), y1: bottom, y2: bottom + 6 }),
      svg("text", { x: x(i), y: bottom + 18, "text-anchor": "middle" }, shortNumber(value)),
    ]),
    at.map((_, i) => point(i)),
    peakText &&
      svg(
        "text",
        {
          class: "peak",
          x: x(peak) + (onLeft ? -4 : 4),
          y: errorY(peak) - 8,
          "text-anchor": onLeft ? "start" : "end",
        },
        peakText,
      ),
    at.map((value, i) =>
      svg(
        "rect",
        { class: "slot", x: x(i) - step / 2, y: top, width: step, height: bottom - top },
        svg(
          "title",
          {},
          `${name} ${shortNumber(value)}: ${errorText(i)}, bound ${shortNumber(bound[i])} ULP`,
        ),
      ),
    ),
  );
}

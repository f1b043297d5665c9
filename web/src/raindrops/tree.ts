// A factor tree: the leaves side by side, and each fork above the middle of its two branches.

import type { Branch, Voice } from "#wasm/raindrops";
import { svg } from "../dom";
import { abridged } from "../text";
import { voiced } from "./voice";

const LEVEL = 68;
const RADIUS = 20;
const DIGIT = 10.5;
const GAP = 14;
const MOST_DIGITS = 13;
/** A wide tree shrinks this far, and then scrolls. */
const SMALLEST_SCALE = 0.65;

/** A number of the tree, with the room that it needs. */
interface Bud {
  kind: string;
  label: string;
  /** What stands under a leaf: its sounds, or why it is not a prime. */
  caption: string;
  /** The place of the first rule that it sounds in. */
  voice: number | undefined;
  width: number;
  /** The width of all that hangs from it. */
  breadth: number;
  below: Bud[];
}

interface Placed extends Bud {
  x: number;
  y: number;
  below: Placed[];
}

export function drawnTree(factors: Branch, sounding: Voice[]): SVGElement {
  const root = placed(measured(factors, sounding), 0, RADIUS + 2);
  const buds = flattened(root);
  const [width, height] = [root.breadth, Math.max(...buds.map(({ y }) => y)) + RADIUS + 26];
  const leaves = buds.filter(({ below }) => below.length === 0);
  const words = leaves.map(({ label, caption }) => `${label} ${caption}`.trim());
  const spoken = `Factor tree, ending in ${words.join(", ")}`;
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": spoken };
  const picture = svg("svg", attributes, buds.flatMap(twigs), buds.map(drawn));
  picture.style.width = `clamp(${width * SMALLEST_SCALE}px, 100%, ${width}px)`;
  return picture;
}

function measured({ number, kind, primes, branches }: Branch, sounding: Voice[]): Bud {
  const voices = sounding.filter((voice) => voice.primes.some((prime) => primes.includes(prime)));
  const sounds = abridged(voices.map(({ sound }) => sound).join(" "), 15);
  const digits = abridged(number, MOST_DIGITS);
  const isFolded = kind === "product" && branches.length === 0;
  const label = kind === "unfactored" ? `[${digits}]` : digits;
  const caption = kind === "unfactored" ? "not split" : sounds || (isFolded ? "and so on" : "");
  const width = Math.max(2 * RADIUS, label.length * DIGIT + RADIUS);
  const below = branches.map((branch) => measured(branch, sounding));
  const breadth = Math.max(width + GAP, caption.length * 8 + GAP, breadthOf(below));
  return { kind, label, caption, voice: voices[0]?.place, width, breadth, below };
}

function placed(bud: Bud, left: number, y: number): Placed {
  const start = left + (bud.breadth - breadthOf(bud.below)) / 2;
  const below = bud.below.map((twig, index) =>
    placed(twig, start + breadthOf(bud.below.slice(0, index)), y + LEVEL),
  );
  const [one, other] = below;
  const middle = one && other ? (one.x + other.x) / 2 : left + bud.breadth / 2;
  const margin = (bud.width + GAP) / 2;
  const x = Math.min(Math.max(middle, left + margin), left + bud.breadth - margin);
  return { ...bud, x, y, below };
}

function breadthOf(buds: Bud[]): number {
  return buds.reduce((total, { breadth }) => total + breadth, 0);
}

function flattened(bud: Placed): Placed[] {
  return [bud, ...bud.below.flatMap(flattened)];
}

function twigs({ x, y, below }: Placed): SVGElement[] {
  const [start, bend] = [`M${x} ${y + RADIUS}`, y + LEVEL / 2];
  return below.map((end) =>
    svg("path", { d: `${start}C${x} ${bend} ${end.x} ${bend} ${end.x} ${end.y - RADIUS}` }),
  );
}

function drawn({ kind, label, caption, voice, x, y, width }: Placed): SVGElement {
  return svg(
    "g",
    { class: kind, ...voiced(voice) },
    svg("rect", { x: x - width / 2, y: y - RADIUS, width, height: 2 * RADIUS, rx: RADIUS }),
    svg("text", { x, y }, label),
    svg("text", { x, y: y + RADIUS + 13, class: "caption" }, caption),
  );
}

// A number's sound, its factors and its divisors, drawn.

import type { Divisors, Factors, Sound } from "#wasm/raindrops";
import { byId, html, setChildren, setText } from "../dom";
import { abridged, counted } from "../text";
import { drawnTree } from "./tree";
import { voiced } from "./voice";

/** A longer number has its middle left out. */
const MOST_DIGITS = 120;
/** With more factors than this, repeats are written as powers. */
const MOST_FACTORS = 24;

const sound = byId("sound");
const equation = byId("equation");
const leftover = byId("leftover");
const tree = byId("tree");
const divisors = byId("divisors");

export function showExplanation(number = "", said?: Sound, found?: Factors): void {
  const voices = said?.voices ?? [];
  const sounds = voices.map((voice) => html("span", voiced(voice.place), voice.sound));
  setChildren(sound, sounds.length > 0 ? sounds : abridged(said?.text ?? "", 25));
  setText(equation, found ? equationOf(number, found, said) : "");
  setText(byId("primality"), found?.verdict ? `It is ${found.verdict}.` : "");
  const digits = found?.unfactored ?? "";
  leftover.hidden = digits.length <= MOST_DIGITS || Boolean(found?.isTooLong);
  setText(leftover, leftover.hidden ? "" : `[${digits}]`);
  setChildren(tree, found && drawnTree(found.tree, voices));
  // The part that has not split is the last branch.
  tree.scrollLeft = (tree.scrollWidth - tree.clientWidth) / (found?.unfactored ? 1 : 2);
  setChildren(divisors, found && drawnDivisors(found.divisors, number));
}

function equationOf(number: string, { factors, unfactored }: Factors, said?: Sound): string {
  const short = (digits: string) => abridged(digits, MOST_DIGITS);
  const power = (prime: string) => {
    const exponent = factors.lastIndexOf(prime) - factors.indexOf(prime) + 1;
    return exponent > 1 ? `${short(prime)}^${exponent}` : short(prime);
  };
  const terms =
    factors.length > MOST_FACTORS ? [...new Set(factors)].map(power) : factors.map(short);
  if (unfactored) terms.push(`[${short(unfactored)}]`);
  const product = terms.length > 0 ? ` = ${terms.join(" × ")}` : "";
  const arrow = said ? ` → ${abridged(said.text, said.voices.length > 0 ? MOST_DIGITS : 25)}` : "";
  return abridged(number, MOST_DIGITS / 2) + product + arrow;
}

function drawnDivisors(known: Divisors | undefined, number: string): HTMLElement[] {
  if (!known) {
    const why = number === "0" ? "Every number divides 0." : "They need every prime factor.";
    return [html("p", { class: "hint" }, why)];
  }
  const { count, sum, totient, list } = known;
  const facts = Object.entries({ Sum: sum, Totient: totient }).flatMap(([name, digits]) => [
    html("dt", {}, name),
    html("dd", {}, abridged(digits, MOST_DIGITS)),
  ]);
  const listed = list?.map((digits) => abridged(digits, MOST_DIGITS)).join(" ");
  return [
    html("p", {}, `${counted(BigInt(count), "divisor")}: ${listed ?? "too many to list."}`),
    html("dl", {}, ...facts),
  ];
}

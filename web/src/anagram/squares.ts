// A row of squares that take one letter each, as in a crossword.

/** Typing moves on to the next square. Backspace and the arrow keys move too. */
export function steerSquares(row: HTMLElement): void {
  const from = (target: EventTarget | null) => {
    const squares = [...row.querySelectorAll("input")];
    const index = squares.findIndex((square) => square === target);
    return { rest: squares.slice(index), before: squares[index - 1] };
  };
  row.addEventListener("focusin", ({ target }) => from(target).rest[0]?.select());
  row.addEventListener("input", (event) => {
    const { rest } = from(event.target);
    const { data, isComposing } = event as Partial<InputEvent>;
    const typed = Array.from((data ?? rest[0]?.value ?? "").normalize());
    const letters = typed.map((sign) => (/\p{L}/u.test(sign) ? sign : ""));
    // An accent is waiting for its letter.
    if (isComposing && !letters.some(Boolean)) return;
    // Several letters, as when they are pasted, run on into the next squares.
    rest.slice(0, letters.length).forEach((square, index) => (square.value = letters[index] ?? ""));
    rest[letters.length]?.focus();
  });
  row.addEventListener("keydown", (event) => {
    const { rest, before } = from(event.target);
    const goesBack = event.key === "ArrowLeft" || (event.key === "Backspace" && !rest[0]?.value);
    const next = goesBack ? before : event.key === "ArrowRight" ? rest[1] : undefined;
    if (next && event.key !== "Backspace") event.preventDefault();
    next?.focus();
  });
}

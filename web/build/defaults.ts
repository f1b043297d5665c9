import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";
import type * as Check from "#wasm/check";
import type * as Game from "#wasm/game";
import type * as Raindrops from "#wasm/raindrops";
import type * as Words from "#wasm/words";

/** Writes the libraries' languages, formats, levels and rules into the forms, which then need no module. */
export function libraryDefaults(): Plugin {
  return {
    name: "library-defaults",
    async transformIndexHtml(page) {
      const { languages } = await started<typeof Check>("check");
      const { usualRules } = await started<typeof Raindrops>("raindrops");
      const { listFormats } = await started<typeof Words>("words");
      const { levels } = await started<typeof Game>("game");
      const formats = listFormats().map((name) => `<option>${name}</option>`);
      const options = languages().map(
        ({ code, name }) =>
          `<option value="${code}"${code === "en" ? " selected" : ""}>${name}</option>`,
      );
      return page
        .replace("<!-- languages -->", options.join(""))
        .replace("<!-- list formats -->", formats.join(""))
        .replace("<!-- levels -->", levels().map(levelOption).join(""))
        .replace("{{usual rules}}", usualRules().trim());
    },
  };
}

function levelOption({ name, number, isNamed, description }: Game.Strength): string {
  const label = isNamed ? name.replace(/^./, (letter) => letter.toUpperCase()) : "Level";
  const kind = isNamed ? "" : " data-unnamed";
  return `<option value="${name}" title="${description}"${kind}>${label} ${isNamed ? `(${number})` : number}</option>`;
}

async function started<Module extends { initSync(input: { module: BufferSource }): unknown }>(
  name: string,
): Promise<Module> {
  const bindings = (await import(pathToFileURL(`generated/${name}.js`).href)) as Module;
  bindings.initSync({ module: readFileSync(`generated/${name}_bg.wasm`) });
  return bindings;
}

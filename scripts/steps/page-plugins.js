// Vite plugins that finish the two built pages, each under a strict content security policy.
import { createHash } from "node:crypto";

function withPolicy(html, { script, style, files }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    "worker-src blob:",
    `img-src ${files} blob:`,
    `font-src ${files}`,
    `connect-src ${files}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  // A policy covers only what follows it, and the charset has to stay first.
  const charset = /<meta charset[^>]*>/i;
  if (!charset.test(html)) throw new Error("index.html needs a <meta charset>");
  return html.replace(
    charset,
    `$&\n<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}

const hashSource = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

export const site = () => ({
  name: "site",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler: (html) =>
      withPolicy(html, { script: "'self'", style: "'self'", files: "'self' data:" }),
  },
});

/** Takes the files out of a script, where the browser would hash and scan them before it starts. */
function setFilesApart(code) {
  const blocks = [];
  const rest = code.replace(/(["`])(data:application\/[\w-]+;base64,[\w+/=]+)\1/g, (_, __, url) => {
    const id = `file-${blocks.length}`;
    blocks.push(`<script type="text/plain" id="${id}">${url}</script>`);
    return `document.getElementById("${id}").text`;
  });
  return [rest, blocks.join("")];
}

/** Puts the script and the style sheet, which already hold every other file, in ardoise.html. */
export const oneFile = () => ({
  name: "one-file",
  enforce: "post",
  // After Vite has finished the code of dynamic imports.
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const take = (extension) => {
        const name = Object.keys(bundle).find((name) => name.endsWith(extension));
        const { code, source } = bundle[name] ?? { source: "" };
        delete bundle[name];
        // HTML parsers normalise line ends before the policy's hashes are checked.
        return (code ?? source).replace(/\r\n?/g, "\n");
      };
      const [code, files] = setFilesApart(take(".js"));
      // These two sequences would end or derail the script element; in a string, \x3C is "<".
      const script = code.replace(/<(?=\/script|!--)/gi, "\\x3C");
      const style = take(".css");
      const sources = { script: hashSource(script), style: hashSource(style), files: "data:" };
      const source = withPolicy(take(".html"), sources)
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
        .replace(/<script type="module"[^>]*>/, () => `${files}<script type="module">${script}`);
      const left = Object.keys(bundle);
      if (left.length > 0) this.error(`Not inside ardoise.html: ${left.join(", ")}`);
      this.emitFile({ type: "asset", fileName: "ardoise.html", source });
    },
  },
});

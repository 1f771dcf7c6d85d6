// The same few verbs for three browsers: open, evaluate, drag, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../scripts/steps/run.js";
import { findChromium } from "../../scripts/steps/setup.js";

const WINDOW = { width: 1366, height: 650 };

function need(...names) {
  const found = names.map(findOnPath).find(Boolean);
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    async drag([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks classic WebDriver, and needs a screen. */
async function webkit() {
  const port = await freePort();
  const args = ["-a", "-s", "-screen 0 1400x900x24", need("WebKitWebDriver"), `--port=${port}`];
  // Under the locale C.UTF-8, WebKitGTK reports a language that its own Intl refuses.
  const env = { ...process.env, LC_ALL: "POSIX" };
  const driver = spawn(need("xvfb-run"), args, { detached: true, stdio: "ignore", env });
  process.once("exit", () => process.kill(-driver.pid));
  driver.unref();
  async function ask(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 60 && !(await ask("GET", "/status").catch(() => false)); tries++) {
    await sleep(500);
  }
  const { sessionId, capabilities } = await ask("POST", "/session", { capabilities: {} });
  const post = (path, body) => ask("POST", `/session/${sessionId}${path}`, body);
  await post("/window/rect", { width: WINDOW.width, height: WINDOW.height + 40 });
  const move = ([x, y]) => ({ type: "pointerMove", x, y, duration: 0 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => post("/url", { url }),
    evaluate: (action, ...args) =>
      post("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    drag([first, ...rest]) {
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return post("/actions", {
        actions: [
          { type: "pointer", id: "mouse", actions: [move(first), down, ...rest.map(move), up] },
        ],
      });
    },
    screenshot: async () =>
      Buffer.from(await ask("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => ask("DELETE", `/session/${sessionId}`),
  };
}

export const DRIVERS = {
  chromium: () =>
    withPuppeteer({
      executablePath: findChromium(),
      // Chromium refuses to start its sandbox as root.
      args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    }),
  firefox: () =>
    withPuppeteer({ browser: "firefox", executablePath: need("firefox", "firefox-esr") }),
  webkit,
};

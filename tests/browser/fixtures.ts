import { type BrowserContext, test as base, expect } from "@playwright/test";

/** Makes a profile that of someone who once pressed Show everything. */
export const rememberFullView = (context: BrowserContext) =>
  context.addInitScript(() => {
    try {
      localStorage["ardoise.view"] ??= '"full"';
    } catch {
      // A blank page has no storage.
    }
  });

/** Playwright's `test`, which also fails on an uncaught exception or a console error. */
export const test = base.extend<{ consoleErrors: string[]; firstVisit: boolean }>({
  /** With `test.use({ firstVisit: true })` nothing is remembered, so the simple view shows. */
  firstVisit: [false, { option: true }],
  context: async ({ context, firstVisit }, use) => {
    if (!firstVisit) await rememberFullView(context);
    await use(context);
  },
  consoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (event) => errors.push(String(event.error().stack)));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

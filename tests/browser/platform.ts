// A learning platform that plays a package in a frame: scorm-again, held to SCORM 1.2's limits.
import { readFileSync } from "node:fs";
import type { BrowserContext } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";

const RUNTIME = readFileSync("node_modules/scorm-again/dist/scorm12.js", "utf8");

/** The responses that each type of interaction allows. */
const RESPONSES: Record<string, RegExp> = {
  choice: /^[0-9a-z]$/,
  "true-false": /^[01tf]$/,
  numeric: /^-?\d+(\.\d+)?$/,
  "fill-in": /^.*$/,
};

interface Visit {
  pupil?: string;
  kept?: Record<string, string>;
}

/** Runs in the platform's own page, whose `heard` is in the test. */
function startRuntime({ pupil, kept = {} }: Visit) {
  // biome-ignore lint/suspicious/noExplicitAny: the globals of a page that is not ours
  const page = window as any;
  if (!pupil) return;
  const api = new page.Scorm12API({ logLevel: 5 });
  api.loadFromFlattenedJSON({ ...kept, "cmi.core.student_id": pupil });
  const [set, commit] = [api.LMSSetValue.bind(api), api.LMSCommit.bind(api)];
  let pending: [string, string, string][] = [];
  api.LMSSetValue = (element: string, value: string) => {
    if (page.refuses === "values" && element.startsWith("cmi.interactions")) return "false";
    const answer = set(element, value);
    pending.push([element, value, answer]);
    return answer;
  };
  api.LMSCommit = () => {
    if (page.refuses !== "commit") page.heard(pending);
    pending = [];
    return page.refuses === "commit" ? "false" : commit("");
  };
  page.API = api;
}

export function platformFor(zip: Buffer) {
  const files = unzipSync(zip);
  const manifest = strFromU8(files["imsmanifest.xml"]);
  const [href, parameters] = ["href", "parameters"].map(
    (name) => manifest.match(new RegExp(` ${name}="(.*?)"`))?.[1] as string,
  );
  const records: Record<string, Record<string, string>> = {};
  const faults: string[] = [];

  function hear(record: Record<string, string>, [element, value, answer]: string[]) {
    const isResponse = /(student_response|pattern)$/.test(element);
    const type = record[element.replace(/(\d+)\..*/, "$1.type")];
    const fits = value.length <= (element === "cmi.suspend_data" ? 4096 : 255);
    if (answer !== "true" || !fits || (isResponse && !RESPONSES[type].test(value))) {
      faults.push(`${element} = ${value}`);
    }
    record[element] = value;
  }

  /** A tab of this computer, in which pupils log in one after the other. */
  async function tabIn(computer: BrowserContext) {
    const page = await computer.newPage();
    let visit: Visit = {};
    await page.exposeFunction("heard", (writes: string[][]) => {
      for (const write of writes) hear(records[visit.pupil as string], write);
    });
    const html = (body: string) => ({ body, contentType: "text/html; charset=utf-8" });
    await page.route(`**/package/${href}*`, (route) => route.fulfill(html(strFromU8(files[href]))));
    await page.route("**/course", (route) => {
      const start = `${RUNTIME};(${startRuntime})(${JSON.stringify(visit)})`;
      const frame = `<iframe src="package/${href}${parameters}" width="1340" height="620"></iframe>`;
      return route.fulfill(html(`<!doctype html><script>${start}</script>${frame}`));
    });
    /** With no pupil, the platform has no run-time. */
    async function logIn(pupil?: string) {
      if (pupil) records[pupil] ??= {};
      visit = { pupil, kept: records[pupil ?? ""] };
      await page.goto(`${process.env.ARDOISE_URL}course`);
    }
    const refuse = (refuses?: "values" | "commit") =>
      page.evaluate((refuses) => void Object.assign(window, { refuses }), refuses);
    return { page, frame: page.frameLocator("iframe"), logIn, refuse };
  }
  return { manifest, names: Object.keys(files), records, faults, tabIn };
}

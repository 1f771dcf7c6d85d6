import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures";
import { button, counter, field, openPage, savedAtStep, shelf, type } from "./page";

test("a reload brings the work back", async ({ page }) => {
  await openPage(page);
  await type(field(page, "Bias of h₂"), "1.5");
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  const bias = await field(page, "Bias of h₂").inputValue();
  await page.reload();
  await expect(counter(page)).toHaveText("step 1 · epoch 0");
  await expect(field(page, "Bias of h₂")).toHaveValue(bias);
});

test("leaving asks first only while an edit is not on the shelf yet", async ({ page }) => {
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openPage(page);
  await button(page, "Play").click();
  await expect(counter(page)).toContainText(/epoch [1-9]/);
  await expect.poll(() => shelf(page)).toHaveLength(1);
  expect(await asks()).toBe(false);
  // Another transaction holds the shelf, as a slow disk would.
  const release = await page.evaluateHandle(
    () =>
      new Promise<() => void>((resolve) => {
        const opening = indexedDB.open("ardoise");
        opening.onsuccess = () => {
          const store = opening.result.transaction("entries", "readwrite").objectStore("entries");
          let isHeld = true;
          const hold = () => isHeld && store.count().addEventListener("success", hold);
          hold();
          resolve(() => {
            isHeld = false;
          });
        };
      }),
  );
  await button(page, "Add a neuron").click();
  await expect(button(page, "Neuron h₆")).toBeVisible();
  expect(await asks()).toBe(true);
  await release.evaluate((release) => release());
  await expect.poll(asks).toBe(false);
  await page.reload();
  await expect(button(page, "Neuron h₆")).toBeVisible();
});

test("a new worker that cannot reopen the work leaves it on the shelf", async ({
  page,
  context,
}) => {
  await openPage(page);
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(button(page, "Wrong:")).toBeVisible();
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  await context.route(/ardoise_digits/, (route) => route.fulfill({ contentType: "text/html" }));
  await page.workers()[0].evaluate(() => void setTimeout(close, 400));
  await expect(page.getByText("your saved work is untouched")).toBeVisible();
  await context.unrouteAll();
  await page.reload();
  await expect(button(page, "Wrong:")).toBeVisible();
  await expect(counter(page)).toHaveText("step 1 · epoch 0");
});

test("the page recovers from the death of its worker during Play", async ({ page }) => {
  await openPage(page);
  await button(page, "Add a neuron").click();
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  await button(page, "Play").click();
  await expect(counter(page)).toContainText(/epoch [1-9]\d/);
  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expect(page.getByText("The engine stopped and was started again")).toBeVisible();
  await expect(button(page, "Neuron h₆")).toBeVisible();
  await button(page, "Add a neuron").click();
  await expect(button(page, "Neuron h₇")).toBeVisible();
});

const STORAGE_FAULTS = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`with ${name} storage the page works, and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(fault);
    await openPage(page, "./?lang=en&view=full");
    await button(page, "Step").click();
    await expect(counter(page)).toHaveText("step 1 · epoch 0");
    await expect(page.getByText("This browser is not keeping your work")).toBeVisible();
  });
}

test("an autosave from a newer version is named and left untouched", async ({ page }) => {
  const newer = '{"format":"ardoise","version":3,"unknown":true}';
  await openPage(page);
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("ardoise");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("documents", "readwrite");
          transaction.objectStore("documents").clear();
          transaction.objectStore("documents").put(text, sessionStorage["ardoise.work"]);
          transaction.oncomplete = resolve;
        };
      }),
    newer,
  );
  await page.reload();
  await expect(page.getByText("comes from a newer Ardoise (format 3)")).toBeVisible();
  await button(page, "Step").click();
  await savedAtStep(page, 1);
  expect(await shelf(page)).toContain(newer);
});

test("a browser without WebAssembly SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("./?lang=en");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly SIMD");
});

test("the offline file trains from file:// and asks the network for nothing", async ({
  page,
  context,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await openPage(page, `${pathToFileURL("dist/ardoise.html")}?lang=en`);
  await button(page, "Epoch").click();
  await expect(counter(page)).toHaveText("step 168 · epoch 1");
  await page.getByRole("tab", { name: "Images" }).click();
  await expect(button(page, "Wrong:")).toContainText("1,797");
  expect(requests.filter((url) => !/^(file|blob|data):/.test(url))).toEqual([]);
});

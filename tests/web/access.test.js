// Who can use the page: any screen and colour scheme, keys or touch alone, and holders of the API key.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import axe from "axe-core";
import { PHONE, playground } from "./browser.js";

const KEY = "open-sesame";

async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Preloading fetches the style sheets anew, which is only for rules about orientation and autoplay.
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}

async function tabTo(page, locator) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if (await locator.evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`Tab never reaches ${locator}`);
}

playground("access", (visit) => {
  const screens = {
    "a light desktop": { colorScheme: "light" },
    "a dark phone": { ...PHONE, colorScheme: "dark" },
  };
  for (const [screen, options] of Object.entries(screens)) {
    visit(`axe finds nothing on ${screen}`, options, async (visitor, page) => {
      await visitor.press("Compare searches");
      await visitor.sees("Four searches, one maze");
      await assertAccessible(page);
      for (const family of ["sliding", "snake", "pegs", "maze"]) {
        await visitor.openFamily(family);
        await visitor.fill({ "Time limit, ms": 60_000 });
        await visitor.press("Solve");
        await visitor.sees("Solved");
        await page.getByRole("radio").last().check();
        await assertAccessible(page);
      }
      await visitor.fill({ Width: 0 });
      await visitor.press("Generate");
      await visitor.sees("That did not work");
      await assertAccessible(page);
    });
  }

  visit("the walls follow a change of colour scheme", { colorScheme: "light" }, async (visitor, page) => {
    const walls = () => page.locator(".walls").evaluate((canvas) => canvas.toDataURL());
    await visitor.generate("maze");
    const light = await walls();
    await page.emulateMedia({ colorScheme: "dark" });
    await visitor.waitUntil(async () => (await walls()) !== light);
  });

  visit("a finger plays and edits", PHONE, async (visitor, page) => {
    await visitor.drop("maze.txt", "S..\n##.\nG..\n");
    await visitor.sees("Solved");
    await page.getByRole("radio", { name: "Walls" }).tap();
    await page.touchscreen.tap(...(await visitor.pointOf([1, 1])));
    await page.getByRole("radio", { name: "Play" }).tap();
    for (const cell of [
      [2, 1],
      [2, 0],
    ]) {
      await page.touchscreen.tap(...(await visitor.pointOf(cell)));
    }
    assert.equal((await visitor.sees("You solved it"))["your steps"], "4");
  });

  visit(
    "on a phone, tiles let the page scroll, and Cancel is in view",
    { ...PHONE, at: "sliding" },
    async (visitor, page) => {
      assert.equal(await page.locator("#openers [capture]").count(), 1);
      const tile = await visitor.board.getByText("15").boundingBox();
      const [x, y] = [tile.x + tile.width / 2, tile.y + tile.height / 2];
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const distance of [30, 60, 90]) await touch("touchMove", { x, y: y - distance });
      await touch("touchEnd");
      await visitor.waitUntil(() => page.evaluate(() => scrollY > 0));
      assert.equal(await visitor.position(), 0);

      await visitor.generate("sliding", { Columns: 6, Rows: 6, Mode: "Optimal", "Time limit, ms": 60_000 });
      await visitor.press("Solve");
      await visitor.sees("Searching…");
      await page.evaluate(() => scrollTo(0, 0));
      const cancel = await visitor.button("Cancel").boundingBox();
      assert.ok(cancel.y >= 0 && cancel.y + cancel.height <= PHONE.viewport.height);
    },
  );

  visit("keys alone change family, edit and solve", {}, async (visitor, page) => {
    await tabTo(page, page.getByRole("link", { name: "Snake" }));
    await visitor.keys("Enter");
    await visitor.field("Length").waitFor();
    await tabTo(page, page.getByRole("radio", { name: "Play" }));
    await visitor.keys("ArrowLeft Tab ArrowDown Space Tab Enter");
    assert.equal((await visitor.sees("Solved")).steps, "1");
  });
});

const folder = mkdtempSync(`${tmpdir()}/puzzled-`);
process.on("exit", () => rmSync(folder, { recursive: true }));
writeFileSync(`${folder}/key`, `${KEY}\n`);

playground(
  "a server with an API key",
  (visit) => {
    visit("asks until it is given the key, and never copies it", {}, async (visitor, page) => {
      const give = async (key) => {
        await page.locator("#key-input").fill(key);
        await visitor.press("Use this key");
      };
      await page.getByRole("dialog").waitFor();
      await assertAccessible(page);
      await give("wrong");
      await visitor.press("Solve");
      await page.getByText("The server refused that key.").waitFor();
      await visitor.press("Not now");
      assert.match((await visitor.sees("That did not work")).detail, /needs an API key/);

      await visitor.press("Solve");
      await give(KEY);
      await visitor.sees("Solved");
      const curl = await visitor.copy("Copy as curl");
      assert.ok(curl.includes("Bearer $PUZZLED_API_KEY") && !curl.includes(KEY));
    });
  },
  { flags: ["--api-key-file", `${folder}/key`] },
);

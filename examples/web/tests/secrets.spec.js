// The tests of secrets play two games that differ only in one, and compare all that the others are sent.

import { execFileSync } from "node:child_process";
import { act, expect, linksTo, news, post, record, serve, test } from "./support.js";

/** Every answer that a link can get without changing the game, with its status and headers. */
function everythingSentTo(link, probes) {
  const requests = [fetch(link), fetch(`${link}/record`), ...probes.map((probe) => post(link, probe))];
  return Promise.all(requests.map(async (request) => {
    const response = await request;
    return [response.status, { ...Object.fromEntries(response.headers), date: "" }, await response.text()];
  }));
}

/** Plays `steps` of [seat, action], and returns what each seat and the spectator were sent after each. */
async function transcript(server, game, seats, steps, probesOf) {
  const links = await linksTo(server, game, Array(seats).fill("Someone"));
  const sent = links.map(() => []);
  for (const [seat, action] of steps) {
    await act(links[seat], action);
    for (const [index, link] of links.entries()) sent[index].push(await everythingSentTo(link, probesOf(index)));
  }
  return sent;
}

function expectDifferencesOnlyFor(knowers, one, other) {
  for (const index of one.keys()) {
    if (knowers.includes(index)) expect(one[index]).not.toEqual(other[index]);
    else expect(one[index]).toEqual(other[index]);
  }
}

test("Hearts keeps the hands, the passed cards, the kitty and the discards secret", async ({ server }) => {
  // Each seat is dealt one suit, and the aces are the kitty, which seat 2 wins with the second trick.
  const play = (swap, discard = "6h") => {
    const card = (name) => swap[name] ?? name;
    const deck = [..."23456789TJQK"].flatMap((rank) => [..."cdhs"].map((suit) => `deal:${card(rank + suit)}`));
    const passes = [..."cdhs"].flatMap((suit, seat) => [..."345"].map((rank) => [seat, `pass:${card(rank + suit)}`]));
    const tricks = [[0, "2c"], [1, "3c"], [2, "3d"], [3, "2s"], [1, "2d"], [2, "5d"], [3, "3h"], [0, "6c"]];
    const discards = [discard, "7h", "8h", "9h"].map((name) => [2, `discard:${name}`]);
    const steps = [...passes, ...tricks, ...discards, [2, "As"]].map(([seat, move]) => [seat, { move }]);
    // A link asks after cards that it never holds.
    const others = [{ move: "Kh" }, { move: "Kd" }, { gesture: { cards: ["4d", "Ac"] } }];
    const probesOf = (index) => [[{ move: "6h" }], []][index - 1] ?? [{ move: "6h" }, ...others];
    return transcript(server, record("hearts", deck), 4, steps, probesOf);
  };
  const usual = await play({});
  expectDifferencesOnlyFor([1, 2], usual, await play({ "4d": "Kh", Kh: "4d" }));
  expectDifferencesOnlyFor([1, 2], usual, await play({ Kd: "Ac" }));
  expectDifferencesOnlyFor([2], usual, await play({}, "Th"));
});

test("a set-up is secret, and so is its size", async ({ server }) => {
  const play = (layout) => transcript(server, "double-fortress-chess", 2, [
    [0, { arrange: { load: layout } }],
    [1, { arrange: { place: { kind: "king", to: "a16" } } }],
    [0, "ready"],
    [1, { arrange: "clear" }],
  ], () => [{ move: "K@a1" }, { arrange: { "take-back": "b2" } }]);
  expectDifferencesOnlyFor([0], await play("8/8/8/8/8/8/8/1K6"), await play("PPP5/8/8/8/8/8/8/1QQR3K"));
});

test("Kriegspiel keeps the other side's moves secret", async ({ server }) => {
  const play = (first, second) => transcript(server, "kriegspiel", 2, [
    [0, { move: first }],
    [1, { move: "e7e6" }],
    [0, { move: second }],
  ], () => [{ move: "f3f6" }, { gesture: { places: ["f3", "f6"] } }]);
  // In the second game a pawn of Black is blocked, and must be offered its move all the same.
  expectDifferencesOnlyFor([0], await play("g1f3", "a2a3"), await play("e2e4", "e4e5"));
});

test("a link moves only for its own seat", async ({ server }) => {
  const [white, black, spectator] = await linksTo(server, "chess", ["Alder", "Birch"]);
  const reason = async (link) => (await post(link, { move: "e2e4" })).text();
  expect(white).toMatch(/\/[0-9a-f]{32}$/);
  expect(await reason(black)).toBe("it is not your turn");
  expect(await reason(spectator)).toBe("you are only watching");
  expect(await reason(`${white}0`)).toBe("no game here has this link");
  expect(await reason(white)).toBe("");
});

test("no two deals or links are alike", async ({ server }) => {
  const firstHand = async (from) => {
    const [link] = await linksTo(from, "hearts", Array(4).fill(""));
    return [link.slice(-32), (await (await fetch(link)).json()).picture];
  };
  // A generator with a fixed seed would repeat itself only in another process.
  const servers = [server, await serve(), await serve()];
  const drawn = await Promise.all(servers.map(firstHand)).finally(() => servers.slice(1).forEach((it) => it.stop()));
  expect(new Set(drawn.flat()).size).toBe(6);
});

test("the server listens on this computer alone, unless told otherwise", () => {
  expect(String(execFileSync(process.env.LUDORUM_WEB, ["--help"]))).toContain("[default: 127.0.0.1:8080]");
});

test("the server refuses past its bounds, and a thinking bot holds up no other game", async () => {
  const server = await serve("--max-games", "2", "--bot-ms", "30000");
  try {
    const [, slow] = await linksTo(server, "go", [null, "Alder"]);
    expect((await news(slow)).status).toBe("Waiting for Black.");
    const [white] = await linksTo(server, "chess", ["Alder", "Birch"]);
    await act(white, { move: "e2e4" });
    expect((await news(slow)).log).toEqual([]);

    const refusal = async (source, names) => {
      const response = await post(`${server.url}api/tables`, { source, names });
      return `${response.status} ${await response.text()}`;
    };
    expect(await refusal({ spec: "chess" }, ["", ""])).toMatch(/^503 the server holds as many games/);
    expect(await refusal({ spec: "chess" }, [""])).toBe("422 this game has 2 seats");
    expect(await refusal({ spec: "chess" }, ["n".repeat(25), ""])).toMatch(/^422 a name has at most/);
    expect(await refusal({ spec: "x".repeat(1 << 20) }, [])).toBe("413 that is too large to send");
  } finally {
    server.stop();
  }
});

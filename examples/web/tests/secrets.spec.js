// The tests of secrets play two games that differ only in one, and compare all that the others are sent.

import { api, create, expect, record, serve, test } from "./support.js";

const headers = { "content-type": "application/json" };

/** Every answer that a link can get without changing the game, with its status and headers. */
async function everythingSentTo(request, token, probes) {
  const responses = [await request.get(api(token)), await request.get(`${api(token)}/record`)];
  for (const data of probes) responses.push(await request.post(api(token), { data }));
  return Promise.all(responses.map(async (response) =>
    [response.status(), { ...response.headers(), date: "" }, await response.text()]));
}

/** Plays `steps` of [seat, action], and returns what each seat and the spectator were sent after each. */
async function transcript(request, game, seats, steps, probes) {
  const tokens = await create(request, game, Array(seats).fill("Someone"));
  const links = [...tokens.seats, tokens.spectator];
  const sent = links.map(() => []);
  for (const [seat, action] of steps) {
    const response = await request.post(api(links[seat]), { data: JSON.stringify(action), headers });
    expect(response.status(), await response.text()).toBe(204);
    for (const [index, token] of links.entries()) sent[index].push(await everythingSentTo(request, token, probes));
  }
  return sent;
}

function expectDifferencesOnlyFor(knowers, one, other) {
  for (const index of one.keys()) {
    if (knowers.includes(index)) expect(one[index]).not.toEqual(other[index]);
    else expect(one[index]).toEqual(other[index]);
  }
}

test("Hearts keeps the hands, the passed cards and the kitty secret", async ({ request }) => {
  // Each seat is dealt one suit, and the aces are the kitty. No seat can play the cards of the probes.
  const play = (swap) => {
    const card = (name) => swap[name] ?? name;
    const deck = [..."23456789TJQK"].flatMap((rank) => [..."cdhs"].map((suit) => card(rank + suit)));
    const passes = [..."cdhs"].flatMap((suit, seat) =>
      [..."345"].map((rank) => [seat, { move: `pass:${card(rank + suit)}` }]));
    const probes = [{ move: "Kh" }, { move: "4d" }, { move: "pass:As" }, { gesture: { cards: ["Ad", "Ah"] } }];
    return transcript(request, record("hearts", deck.map((name) => `deal:${name}`)), 4, passes, probes);
  };
  const usual = await play({});
  expectDifferencesOnlyFor([1, 2], usual, await play({ "4d": "Kh", Kh: "4d" }));
  expectDifferencesOnlyFor([1], usual, await play({ Kd: "Ac" }));
});

test("a set-up is secret, and so is its size", async ({ request }) => {
  const play = (layout) => transcript(request, "double-fortress-chess", 2, [
    [0, { arrange: { load: layout } }],
    [1, { arrange: { place: { kind: "king", to: "a16" } } }],
    [0, "ready"],
    [1, { arrange: "clear" }],
  ], [{ move: "K@a1" }, { arrange: { "take-back": "b2" } }]);
  expectDifferencesOnlyFor([0], await play("8/8/8/8/8/8/8/1K6"), await play("PPP5/8/8/8/8/8/8/2QR3K"));
});

test("Kriegspiel keeps the other side's moves secret", async ({ request }) => {
  const play = (first, second) => transcript(request, "kriegspiel", 2, [
    [0, { move: first }],
    [1, { move: "e7e6" }],
    [0, { move: second }],
  ], [{ move: "f3f6" }, { gesture: { places: ["f3", "f6"] } }]);
  expectDifferencesOnlyFor([0], await play("g1f3", "a2a3"), await play("d2d4", "c1f4"));
});

test("a link moves only for its own seat", async ({ request }) => {
  const { seats, spectator } = await create(request, "chess", ["Alder", "Birch"]);
  const reason = async (token) => (await request.post(api(token), { data: { move: "e2e4" } })).text();
  expect(seats[0]).toMatch(/^[0-9a-f]{32}$/);
  expect(await reason(seats[1])).toBe("it is not your turn");
  expect(await reason(spectator)).toBe("you are only watching");
  expect(await reason("0".repeat(32))).toBe("no game here has this link");
  expect(await reason(seats[0])).toBe("");
});

test("the server refuses past its bounds, and a thinking bot holds up no other game", async ({ playwright }) => {
  const server = await serve("--max-games", "2", "--bot-ms", "30000");
  try {
    const request = await playwright.request.newContext({ baseURL: server.url });
    const slow = await create(request, "go", [null, "Alder"]);
    await request.get(api(slow.spectator));
    const { seats } = await create(request, "chess", ["Alder", "Birch"]);
    await expect(await request.post(api(seats[0]), { data: { move: "e2e4" } })).toBeOK();
    expect((await (await request.get(api(slow.spectator))).json()).log).toEqual([]);

    const refusal = async (source, names) => {
      const response = await request.post("/api/tables", { data: { source, names } });
      return `${response.status()} ${await response.text()}`;
    };
    expect(await refusal({ spec: "chess" }, ["", ""])).toMatch(/^503 the server holds as many games/);
    expect(await refusal({ spec: "chess" }, [""])).toBe("422 this game has 2 seats");
    expect(await refusal({ spec: "chess" }, ["n".repeat(25), ""])).toMatch(/^422 a name has at most/);
    expect(await refusal({ spec: "x".repeat(1 << 20) }, [])).toBe("413 that is too large to send");
  } finally {
    server.stop();
  }
});

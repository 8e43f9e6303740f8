// A game's own page, on code generated from the protos.

import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { BoardService } from "./generated/noguess/v1/board_service_pb.js";
import { EditorService } from "./generated/noguess/v1/editor_service_pb.js";
import { SolverService } from "./generated/noguess/v1/solver_service_pb.js";

const by = (token: string) => ({ headers: { Authorization: `Bearer ${token}` } });

async function failure(call: () => Promise<unknown>) {
  try {
    await call();
    return null;
  } catch (thrown) {
    const { code, rawMessage, details } = ConnectError.from(thrown);
    const [info] = details;
    const text = info && "type" in info ? `${info.type} ${new TextDecoder().decode(info.value)}` : "";
    return { code: Code[code], message: rawMessage, words: text.match(/[\w.[\]]{5,}/g) };
  }
}

export async function play(baseUrl: string, grpcWeb: boolean, useBinaryFormat: boolean) {
  const transport = (grpcWeb ? createGrpcWebTransport : createConnectTransport)({ baseUrl, useBinaryFormat });
  const boards = createClient(BoardService, transport);
  const solver = createClient(SolverService, transport);
  const editor = createClient(EditorService, transport);
  const position = { rows: ["?????", "11211"], mineCount: 2 };
  const pack = async (count: number, token: string, readUpTo = count) => {
    const codes = [];
    const leave = new AbortController();
    for await (const { board } of boards.generatePack({ sections: [{ spec: { preset: "expert" }, count }], seed: "s" }, { ...by(token), signal: leave.signal })) {
      if (codes.push(board?.code) === readUpTo && readUpTo < count) leave.abort();
    }
    return codes;
  };

  let requestId = null;
  const daily = await boards.getDailyBoard({ date: "today" }, { headers: { "X-Request-Id": "mine" }, onHeader: (headers) => (requestId = headers.get("X-Request-Id")) });
  await editor.pinDailyBoard({ date: "2030-01-01", board: daily.board }, by("all"));
  return {
    requestId,
    daily: daily.board?.code,
    previewed: (await editor.previewDailyBoard({ date: "2030-01-01" }, by("all"))).board?.code,
    listed: (await boards.listDailyBoards({})).dailyBoards.length,
    safe: (await solver.getHint({ position }, { ...by("app"), timeoutMs: 60000 })).safe.length > 0,
    pack: await pack(500, "all"),
    left: (await failure(() => pack(1_000_000, "all", 10)))?.code,
    noToken: await failure(() => solver.getHint({ position })),
    noScope: await failure(() => pack(1, "app")),
    badPack: await failure(() => pack(0, "all")),
    badOrder: await failure(() => boards.generateBoard({ width: 9, height: 9, density: "99%" }, by("all"))),
    badText: (await failure(() => boards.getDailyBoard({ density: "100% é" })))?.message,
  };
}

// A client on types generated from the OpenAPI document. It needs no cast and no "!".

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/openapi.js";

function causeOf({ details }: components["schemas"]["Status"]): string {
  for (const detail of details) {
    if (detail["@type"] === "type.googleapis.com/google.rpc.ErrorInfo") return `${detail.reason} ${detail.metadata.field}`;
  }
  return "";
}

export async function callRoutes(baseUrl: string, token: string) {
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const daily = await api.GET("/v1/daily/{date}/{density}", { params: { path: { date: "today", density: "easy" } } });
  if (daily.error) throw new Error(daily.error.message);
  const { board } = daily.data;
  const path = { date: "2030-01-02", density: "easy" };
  const pin = await api.PUT("/v1/pins/{date}/{density}", { params: { path }, body: { board } });
  const proof = await api.POST("/v1/boards:solve", { body: { board: { code: board.code } } });
  const month = await api.GET("/v1/daily", { params: { query: { calendar: true, density: "easy" } } });
  const bad = await api.POST("/v1/boards:generate", { body: { preset: "expert", start: { x: 30 } } });
  if (pin.error || proof.error || month.error || !bad.error) throw new Error("a call did not go as it should");
  return {
    startIsSafe: board.start && board.rows[board.start.y][board.start.x] === ".",
    pinned: pin.data.board.mineCount === board.mineCount,
    unpinned: (await api.DELETE("/v1/pins/{date}/{density}", { params: { path } })).response.ok,
    proven: proof.data.steps.every(({ numbers }) => numbers.every(({ cell }) => cell.x < board.width)),
    days: month.data.dailyBoards.map(({ date }) => date.slice(-2)).join(" "),
    cause: causeOf(bad.error),
  };
}

// Makes a board and opens its start, through the C interface. This is how Unity and Godot call it.
//
//     mcs Game.cs && mono Game.exe     with libnoguess.so beside Game.exe

using System;
using System.Runtime.InteropServices;
using System.Text;

static class Noguess {
  public const int Open = 1;

  [DllImport("noguess")] static extern int noguess_generate(byte[] request, int timeoutMs, out IntPtr reply);
  [DllImport("noguess")] static extern int noguess_hint(byte[] request, int timeoutMs, out IntPtr reply);
  [DllImport("noguess")] static extern int noguess_game_new(byte[] board, out IntPtr game, out IntPtr error);
  [DllImport("noguess")] static extern int noguess_game_play(IntPtr game, int action, int x, int y, out IntPtr error);
  [DllImport("noguess")] static extern int noguess_game_position(IntPtr game, out IntPtr reply);
  [DllImport("noguess")] static extern void noguess_free(IntPtr text);
  [DllImport("noguess", EntryPoint = "noguess_game_free")] public static extern void FreeGame(IntPtr game);

  static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

  // A reply is taken as a pointer, so that the library is what frees it.
  static string Take(int code, IntPtr reply) {
    string text = Marshal.PtrToStringUTF8(reply);
    noguess_free(reply);
    if (code != 0) throw new InvalidOperationException(text);
    return text;
  }

  public static string Generate(string request) => Take(noguess_generate(Utf8(request), 0, out IntPtr reply), reply);
  public static string Hint(string request) => Take(noguess_hint(Utf8(request), 0, out IntPtr reply), reply);
  public static string Position(IntPtr game) => Take(noguess_game_position(game, out IntPtr reply), reply);
  public static void Play(IntPtr game, int action, int x, int y) => Take(noguess_game_play(game, action, x, y, out IntPtr error), error);

  public static IntPtr NewGame(string board) {
    Take(noguess_game_new(Utf8(board), out IntPtr game, out IntPtr error), error);
    return game;
  }
}

static class Game {
  // A real game would use its engine's JSON reader.
  static string TextAt(string json, string key) => json.Split(new[] { $"\"{key}\":\"" }, StringSplitOptions.None)[1].Split('"')[0];

  static void Main() {
    string code = TextAt(Noguess.Generate(@"{""preset"": ""expert"", ""start"": {""x"": 0, ""y"": 0}, ""seed"": ""démo""}"), "code");
    Console.WriteLine(code);
    IntPtr game = Noguess.NewGame($@"{{""code"": ""{code}""}}");
    try {
      Noguess.Play(game, Noguess.Open, 0, 0);
      Console.WriteLine(TextAt(Noguess.Hint(Noguess.Position(game)), "explanation"));
    } finally {
      Noguess.FreeGame(game);
    }
  }
}

// Makes a board and opens its start, through the C interface and JNA, which Android has too.
//
//     java -cp jna.jar -Djna.library.path=FOLDER_OF_THE_LIBRARY Game.java

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.Map;
import java.util.function.ToIntFunction;

public class Game {
  public interface Noguess extends Library {
    int OPEN = 1;

    int noguess_generate(String request, int timeoutMs, PointerByReference reply);
    int noguess_hint(String request, int timeoutMs, PointerByReference reply);
    int noguess_game_new(String board, PointerByReference game, PointerByReference error);
    int noguess_game_play(Pointer game, int action, int x, int y, PointerByReference error);
    int noguess_game_position(Pointer game, PointerByReference reply);
    void noguess_game_free(Pointer game);
    void noguess_free(Pointer text);
  }

  static final Noguess C = Native.load("noguess", Noguess.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

  // A reply is taken as a pointer, so that the library is what frees it.
  static String ask(ToIntFunction<PointerByReference> call) {
    PointerByReference reply = new PointerByReference();
    int code = call.applyAsInt(reply);
    String text = reply.getValue() == null ? "" : reply.getValue().getString(0, "UTF-8");
    C.noguess_free(reply.getValue());
    if (code != 0) throw new IllegalStateException(text);
    return text;
  }

  // A real game would use a JSON library.
  static String textAt(String json, String key) {
    return json.split("\"" + key + "\":\"")[1].split("\"")[0];
  }

  public static void main(String[] arguments) {
    String order = "{\"preset\": \"expert\", \"start\": {\"x\": 0, \"y\": 0}, \"seed\": \"d\u00e9mo\"}";
    String code = textAt(ask(reply -> C.noguess_generate(order, 0, reply)), "code");
    System.out.println(code);
    PointerByReference made = new PointerByReference();
    ask(error -> C.noguess_game_new("{\"code\": \"" + code + "\"}", made, error));
    Pointer game = made.getValue();
    try {
      ask(error -> C.noguess_game_play(game, Noguess.OPEN, 0, 0, error));
      String position = ask(reply -> C.noguess_game_position(game, reply));
      System.out.println(textAt(ask(reply -> C.noguess_hint(position, 0, reply)), "explanation"));
    } finally {
      C.noguess_game_free(game);
    }
  }
}

#include "noguess/api/formats/pictures/booklet.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/pictures/book_pages.h"
#include "noguess/api/formats/pictures/book_rules.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/boards/paper.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// In millimetres. The inner margin is the wider, for the binding.
constexpr double kInnerMargin = 18, kOuterMargin = 12, kTopMargin = 12, kHeadRoom = 14,
                 kFootRoom = 16;
constexpr double kLargestCell = 11, kContentsLine = 6;

// The pages are cut here, since browsers differ in what they can number. All is black or grey.
constexpr const char* kBookStyle =
    "body{font:10.5pt/1.35 Georgia,serif;margin:0;color:#000;print-color-adjust:exact}"
    "section{position:relative;box-sizing:border-box;overflow:hidden;break-after:page;background:#"
    "fff}"
    "section:last-child{break-after:auto}"
    "@media screen{body{background:#888}section{margin:5mm auto}}"
    "h1{font-size:26pt;line-height:1.2;text-align:center;margin:35% 0 "
    "4mm;overflow-wrap:anywhere}h1+p{text-align:center}"
    "h2,header{height:14mm;margin:0;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}"
    "h2{font-size:16pt}header{font-size:9pt;font-style:italic}h3{font-size:12pt;margin:3mm 0 "
    "1mm}p,ol{margin:0 0 2mm}"
    "footer{position:absolute;left:0;right:0;bottom:8mm;text-align:center;font-size:9pt}"
    "main{display:grid}figure{margin:0;text-align:center;overflow:hidden}"
    "figcaption{height:6mm;font-size:9pt;white-space:nowrap}svg{display:block;margin:auto;overflow:"
    "visible}"
    "nav a{display:flex;gap:4mm;height:6mm;color:inherit;text-decoration:none;white-space:nowrap}"
    "nav span{flex:1;overflow:hidden;text-overflow:ellipsis}"
    ".example{display:flex;margin-bottom:4mm}.example svg{height:28mm}.axes text{font:9px "
    "sans-serif;text-anchor:middle}"
    ".cells text{font:bold 15px sans-serif;text-anchor:middle}"
    ".cells [stroke]{stroke:#000;stroke-width:.7}.cells [stroke-dasharray]{stroke-width:2.5}"
    ".cells [fill='#e8ebf0']{fill:#fff}";

// By the score alone, with the words of the page, so that no word sits on an easier puzzle than the
// word before it.
const char* WordFor(const Board& puzzle) {
  const int score = puzzle.difficulty.value_or(Difficulty()).score;
  return score < 4 ? "Gentle" : score < 10 ? "Moderate" : score < 20 ? "Tough" : "Fiendish";
}

class Book {
 public:
  explicit Book(const Document& document)
      : document_(document),
        room_{document.style.page.width - kInnerMargin - kOuterMargin,
              document.style.page.height - kTopMargin - kHeadRoom - kFootRoom} {}

  // All before the first byte, so that an error leaves no half of a book.
  absl::Status Prepare() {
    for (const BoardRecord& record : document_.records) {
      absl::StatusOr<Board> puzzle = OnPaper(record.board, document_.deadline);
      NOGUESS_TRY(Located(absl::StrCat("puzzle ", puzzles_.size() + 1), puzzle.status()));
      // With other numbers than in play, a board does not teach its lesson.
      const bool keeps_title = !LessonOfTitle(record.title) || record.board.puzzle().is_on_paper();
      if (chapters_.empty() || (keeps_title && record.title != chapters_.back().title))
        chapters_.push_back({keeps_title ? record.title : "", puzzles_.size()});
      extents_.push_back(ExtentInPixels(puzzle->mines.size(), puzzle->extra.zones));
      puzzles_.push_back(*std::move(puzzle));
    }
    for (size_t index = 0; index < chapters_.size(); ++index) {
      const size_t end =
          index + 1 < chapters_.size() ? chapters_[index + 1].first : puzzles_.size();
      chapters_[index].pages = LayOutPages(extents_, chapters_[index].first, end, RulesFor(false));
    }
    chapters_.push_back(
        {"Solutions", 0, LayOutPages(extents_, 0, puzzles_.size(), RulesFor(true))});
    NOGUESS_ASSIGN(rules_, RulesHtml(puzzles_));
    return absl::OkStatus();
  }

  absl::Status Write(const Sink& sink) {
    const std::string title =
        EscapeMarkup(document_.title.empty() ? "Minesweeper puzzles" : document_.title);
    NOGUESS_TRY(sink(absl::StrCat(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>", title,
        "</title><style>", PageStyle(), kBookStyle, "</style></head><body>\n<section><h1>", title,
        "</h1><p>", Plural(std::ssize(puzzles_), "puzzle"),
        ", and not one guess</p></section>\n")));
    NOGUESS_TRY(sink(Contents()));
    NOGUESS_TRY(sink(Page("<h2>How to solve</h2>" + rules_)));
    for (const Chapter& chapter : chapters_) {
      for (const BookPage& page : chapter.pages) {
        const char* tag = &page == &chapter.pages.front() ? "h2" : "header";
        NOGUESS_TRY(sink(Page(absl::StrCat("<", tag, ">", chapter.Heading(), "</", tag, ">",
                                           Figures(page, &chapter == &chapters_.back())))));
      }
    }
    return sink("</body></html>\n");
  }

 private:
  struct Chapter {
    std::string Heading() const { return title.empty() ? "Puzzles" : EscapeMarkup(title); }

    std::string title;
    size_t first;
    std::vector<BookPage> pages;
  };

  PageRules RulesFor(bool solutions) const {
    return solutions ? PageRules{room_, 9, 3.4, 4} : PageRules{room_, 12, 6.5, 2};
  }

  std::string PageStyle() const {
    return absl::StrFormat(
        "@page{size:%1$gmm %2$gmm;margin:0}section{width:%1$gmm;height:%3$gmm;padding:%4$gmm "
        "%5$gmm 0 %6$gmm}"
        "section:nth-child(even){padding:%4$gmm %6$gmm 0 %5$gmm}",
        document_.style.page.width, document_.style.page.height, document_.style.page.height - 0.5,
        kTopMargin, kOuterMargin, kInnerMargin);
  }

  std::string Page(const std::string& html) {
    return absl::StrFormat("<section id=\"page%1$d\">%2$s<footer>%1$d</footer></section>\n",
                           ++last_page_, html);
  }

  std::string Contents() {
    const auto lines_on_page = static_cast<size_t>(room_.height / kContentsLine);
    const size_t own_pages = chapters_.size() / lines_on_page + 1;
    size_t page = last_page_ + own_pages + 1;
    std::vector<std::string> lists(own_pages);
    size_t lines = 0;
    const auto add = [&](const std::string& heading, size_t pages) {
      absl::StrAppendFormat(&lists[lines++ / lines_on_page],
                            R"(<a href="#page%1$d"><span>%2$s</span>%1$d</a>)", page, heading);
      page += pages;
    };
    add("How to solve", 1);
    for (const Chapter& chapter : chapters_) add(chapter.Heading(), chapter.pages.size());
    std::string html;
    for (const std::string& list : lists) html += Page("<h2>Contents</h2><nav>" + list + "</nav>");
    return html;
  }

  std::string Figures(const BookPage& page, bool solved) const {
    std::string html = absl::StrFormat(
        R"(<main style="grid-template-columns:repeat(%d,1fr);grid-auto-rows:%.1fmm">)",
        page.columns, page.slot.height);
    for (size_t index = page.first; index < page.first + page.count; ++index) {
      const Board& puzzle = puzzles_[index];
      const Size& size = puzzle.mines.size();
      const Pixels extent = extents_[index];
      const double side = std::min(CellSideIn(page.slot, extent, RulesFor(solved)), kLargestCell);
      absl::StrAppendFormat(
          &html,
          R"(<figure><figcaption><b>%d.</b> %s</figcaption><svg viewBox="0 0 %d %d" style="width:%.1fmm">%s</svg></figure>)",
          index + 1,
          solved ? ""
                 : absl::StrCat(WordFor(puzzle), ", ", Plural(puzzle.mines.Count(), "mine"),
                                SpecialRuleOf(size)),
          extent.x, extent.y, side * extent.x / kCellPitch,
          DrawCells(Position(puzzle.mines, CellSet(size, puzzle.extra.given), puzzle.extra),
                    solved ? puzzle.mines : CellSet(size), Medium::kPrint));
    }
    return html + "</main>";
  }

  const Document& document_;
  Room room_;
  std::vector<Board> puzzles_;
  std::vector<Pixels> extents_;
  // The solutions are the last.
  std::vector<Chapter> chapters_;
  std::string rules_;
  size_t last_page_ = 1;
};

}  // namespace

absl::Status WriteBooklet(const Document& document, const Sink& sink) {
  Book book(document);
  NOGUESS_TRY(book.Prepare());
  return book.Write(sink);
}

}  // namespace noguess

// What programs written against an earlier release rely on. Add to these tests, and never change one.
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace {

const std::string kFolder = MAKE24_SOURCE_DIR "/tests/promises/";

std::vector<std::string> pieces(const std::string& text, char separator) {
  std::vector<std::string> found;
  std::istringstream input(text);
  for (std::string piece; std::getline(input, piece, separator);)
    if (!piece.empty() && !piece.starts_with('#')) found.push_back(piece);
  return found;
}

}  // namespace

TEST_CASE("the classic daily puzzles stay what they were") {
  const test::Folder folder;
  const std::string regenerated = test::generate(folder / "classic.db", make24::Rules());
  const std::string published = "3 4 5 10\n1 2 4 7\n2 10 11 13\n";
  CHECK(test::run({"deal", "--seed", "2030-01-01", "--count", "3"}).out == published);
  CHECK(test::run({"deal", "--db", regenerated, "--seed", "2030-01-01", "--count", "3"}).out == published);
}

TEST_CASE("a seed deals what it did in release 1.1") {
  const std::vector<std::string> rows = pieces(test::read_file(kFolder + "deals-1.1.tsv"), '\n');
  REQUIRE(rows.size() == 8);
  for (const std::string& row : rows) {
    const std::vector<std::string> cells = pieces(row, '\t');
    std::vector<std::string> dealt{cells[0]};
    for (const std::string& line : pieces(test::run(pieces("deal --json " + cells[0], ' ')).out, '\n')) {
      const auto puzzle = nlohmann::json::parse(line);
      dealt.push_back(nlohmann::json::array({puzzle.at("hand"), puzzle.at("target")}).dump());
    }
    CHECK(dealt == cells);
  }
}

TEST_CASE("every command keeps its JSON keys") {
  const test::Folder folder;
  const std::map<std::string, std::string> files{
      {"NEW", folder / "new.db"},
      {"CLASSIC", test::kClassicPath},
      {"WHOLE", test::generate(folder / "whole.db", test::rules_of({{"fractions", "no"}}))}};
  const std::vector<std::string> rows = pieces(
      test::read_file(kFolder + "json-keys-1.0.tsv") + test::read_file(kFolder + "json-keys-1.1.tsv"), '\n');
  REQUIRE(rows.size() == 15 + 21);
  for (const std::string& row : rows) {
    const std::vector<std::string> cells = pieces(row, '\t');
    std::vector<std::string> arguments = pieces(cells[0], ' ');
    for (std::string& argument : arguments)
      if (files.contains(argument)) argument = files.at(argument);
    const std::string out =
        test::run(arguments, arguments[0] == "check" ? "3 3 8 8: 8/(3-8/3)\n" : "3 3 8 8\n").out;
    const auto first = nlohmann::json::parse(out.substr(0, out.find('\n')));
    for (const std::string& key : pieces(cells[1], ' ')) {
      INFO(cells[0] << " has " << key);
      CHECK(first.contains(nlohmann::json::json_pointer(key)));
    }
  }
}

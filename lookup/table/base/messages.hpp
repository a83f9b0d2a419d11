// Every message that a player sees, in each language. A program links only the rows that it uses.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "make24/language.hpp"

namespace make24 {

// "{0}" to "{9}" stand for the values given to `say`.
struct Message {
  const char* en;
  const char* zh;
};

std::string say(const Message& message, Language language,
                std::initializer_list<std::string_view> values = {});

namespace messages {

// clang-format off

// Lists
inline constexpr Message kAnd{" and ", "、"};

// Verdicts
inline constexpr Message kCorrect{"correct", "正确"};
inline constexpr Message kCorrectRank{"correct: solution {0} of {1}", "正确：这是第 {0} 种解法，共 {1} 种"};
inline constexpr Message kCorrectDenial{"correct: there is no solution", "正确：此题无解"};
inline constexpr Message kHasSolution{"there is a solution", "此题有解"};
inline constexpr Message kWrongValue{"that makes {0}, not {1}", "结果是 {0}，不是 {1}"};
inline constexpr Message kFalseEquation{"{0} is {1}, not {2}", "{0} 等于 {1}，不等于 {2}"};
inline constexpr Message kForbiddenOperator{"{0} is not allowed: use only {1}", "不能使用 {0}：只能使用 {1}"};
inline constexpr Message kLeadingMinus{"a leading minus is not allowed: a minus sign must stand between two numbers",
                                       "不能使用负号：减号必须写在两个数之间"};
inline constexpr Message kMinusWithoutCard{"a leading minus is allowed only on a negative card",
                                           "负号只能用在负数牌上"};
inline constexpr Message kCardForeign{"{0} is not in the hand {1}", "手牌 {1} 中没有 {0}"};
inline constexpr Message kCardOverused{"{0} is used more often than it is in the hand {1}",
                                       "{0} 用的次数超过了手牌 {1} 中的张数"};
inline constexpr Message kCardMissing{"every card must be used: {0} left unused", "每张牌都要用上：还有 {0} 没用"};
inline constexpr Message kCardOrder{"the cards are right, but they must stay in the order {1}",
                                    "牌用对了，但必须按 {1} 的顺序写"};
inline constexpr Message kStepUnused{"every card must be used: the result of one step is left over",
                                     "每张牌都要用上：有一步的结果没有用到"};

// Steps that have no value or that the rules ban, in an answer or in a round
inline constexpr Message kDividesByZero{"{0} divides by zero", "{0} 的除数是 0"};
inline constexpr Message kPowerOfZero{"{0} is undefined: 0 has only positive powers", "{0} 没有意义：0 的指数必须是正数"};
inline constexpr Message kFractionalExponent{"{0} has an exponent that is not a whole number", "{0} 的指数不是整数"};
inline constexpr Message kPastPowerLimit{"{0} is past the limit for powers, {1}", "{0} 超过了乘方的上限 {1}"};
inline constexpr Message kBadFactorial{"{0} is not allowed: a factorial needs a whole number from 0 to {1}",
                                       "不能算 {0}：只有 0 到 {1} 的整数可以求阶乘"};
inline constexpr Message kBadRoot{"{0} is not allowed: a square root must come out exactly",
                                  "不能算 {0}：平方根必须能开得尽"};
inline constexpr Message kJoinNotAllowed{"{0} is not allowed: only cards can be joined, and neither a negative one nor a leading 0",
                                         "不能算 {0}：只有牌可以拼成一个数，而且不能是负数，也不能以 0 开头"};
inline constexpr Message kPastStepLimit{"{0} is past the limit for a step, 10^18", "{0} 超过了每一步的上限 10^18"};
inline constexpr Message kNegativeStep{"{0} gives {1}, but no step may go below zero", "{0} 得 {1}，但每一步都不能是负数"};
inline constexpr Message kFractionStep{"{0} gives {1}, but every step must give a whole number",
                                       "{0} 得 {1}，但每一步都必须是整数"};
inline constexpr Message kMinusBelowZero{"a leading minus is not allowed, since no step may go below zero",
                                         "不能使用负号，因为每一步都不能是负数"};
inline constexpr Message kTooManyBrackets{"{0} needs too many pairs of brackets: the limit is {1}", "{0} 需要的括号太多：最多 {1} 对"};
inline constexpr Message kNotLeftToRight{"{0} does not go from left to right: each step must take the result so far, and then one more card",
                                         "{0} 不是从左到右计算的：每一步都必须先用已有的结果，再用一张牌"};
inline constexpr Message kOverflow{"a step gives a number that does not fit in 64 bits", "有一步的结果太大，超出了 64 位整数的范围"};

// Answers that cannot be read. {0} is the text at fault, and {1} its position.
inline constexpr Message kNoAnswer{"there is no answer: type an expression, or 'no solution'", "没有答案：请输入算式，或输入“无解”"};
inline constexpr Message kNeverClosed{"{0} at position {1} is never closed", "第 {1} 个字符 {0} 缺少对应的右括号"};
inline constexpr Message kOtherBracket{"{0} at position {1} closes another kind of bracket", "第 {1} 个字符 {0} 与左括号的种类不同"};
inline constexpr Message kNeverOpened{"{0} at position {1} closes no bracket", "第 {1} 个字符 {0} 缺少对应的左括号"};
inline constexpr Message kNumberAfter{"a number is missing after {0} at position {1}", "第 {1} 个字符 {0} 后面缺少数字"};
inline constexpr Message kNumberBefore{"a number is missing before {0} at position {1}", "第 {1} 个字符 {0} 前面缺少数字"};
inline constexpr Message kOperatorBefore{"an operator is missing before {0} at position {1}", "第 {1} 个字符 {0} 前面缺少运算符"};
inline constexpr Message kUnknownWord{"{0} at position {1} is not a number or an operator", "第 {1} 个字符 {0} 不是数字或运算符"};
inline constexpr Message kOutOfPlace{"{0} at position {1} is out of place", "第 {1} 个字符 {0} 不应出现在这里"};
inline constexpr Message kReplyTooLong{"the reply is too long: the limit is {0} bytes", "回答太长：最多 {0} 字节"};
inline constexpr Message kAnswerTooLong{"the answer is too long: the limit is {0} bytes", "答案太长：最多 {0} 字节"};
inline constexpr Message kNestedTooDeeply{"the answer is nested too deeply: the limit is {0} levels", "答案嵌套太深：最多 {0} 层"};
inline constexpr Message kNumberTooLong{"a number is too long: the limit is {0} digits", "数字太长：最多 {0} 位"};

// Hands that cannot be read
inline constexpr Message kNoCards{"no cards given", "没有输入牌"};
inline constexpr Message kNotACard{"{0} is not a card", "{0} 不是一张牌"};
inline constexpr Message kNotAValue{"{0} is not a card, a number or a fraction", "{0} 不是牌、整数或分数"};
inline constexpr Message kNotACardValue{"{0} is not in the deck: cards are whole numbers from {1} to {2}",
                                        "牌组中没有 {0}：牌的点数是 {1} 到 {2} 的整数"};
inline constexpr Message kAmbiguousHand{"{0} is ambiguous without separators: it could be {1} or {2}",
                                        "{0} 没有分隔符，有歧义：可能是 {1}，也可能是 {2}"};
inline constexpr Message kAmbiguousDash{"a dash is ambiguous where cards can be negative: put spaces between the cards, and none after a minus",
                                        "牌可以是负数，横线有歧义：请用空格把牌隔开，负号后面不要加空格"};
inline constexpr Message kAmbiguousSuits{"a red card is negative in this game, so give every card its suit, or none",
                                         "红色的牌在这里是负数：请给每张牌都写上花色，或者都不写"};
inline constexpr Message kUnsplitHand{"{0} does not split into {1} cards of the deck: put spaces between the cards",
                                      "{0} 无法分成牌组中的 {1} 张牌：请用空格把牌隔开"};
inline constexpr Message kTooManyCards{"{0} cards given, but a hand holds at most {1}", "输入了 {0} 张牌，但一手牌最多 {1} 张"};
inline constexpr Message kHandTooLong{"the text of the cards is too long: the limit is {0} bytes", "输入的牌太长：最多 {0} 字节"};

// Hands and targets outside the rules
inline constexpr Message kOneCardGiven{"1 card given, but {1} are needed", "输入了 1 张牌，但需要 {1} 张"};
inline constexpr Message kCardsGiven{"{0} cards given, but {1} are needed", "输入了 {0} 张牌，但需要 {1} 张"};
inline constexpr Message kNotInDeck{"{0} is not in the deck", "牌组中没有 {0}"};
inline constexpr Message kOneCopy{"the deck has only 1 card worth {1}", "牌组中只有 1 张 {1}"};
inline constexpr Message kFewCopies{"the deck has only {0} cards worth {1}", "牌组中只有 {0} 张 {1}"};
inline constexpr Message kNotInPack{"the pack has no puzzle {0} with the target {1}", "题包中没有手牌为 {0}、目标为 {1} 的题"};
inline constexpr Message kNotATarget{"{0} is not a target", "{0} 不是可选的目标数"};

// Rounds and hints
inline constexpr Message kTooFewCards{"a hand needs {0} to {1} cards", "一手牌需要 {0} 到 {1} 张"};
inline constexpr Message kTargetTooFar{"{0} is not a target: they run from -10^9 to 10^9", "{0} 不是可选的目标数：范围是 -10^9 到 10^9"};
inline constexpr Message kCannotComeUp{"{0} cannot come up in this game", "本局不会出现 {0}"};
inline constexpr Message kAlreadyThere{"{0} is already there", "已经得到 {0}"};
inline constexpr Message kOutOfReach{"{0} cannot be reached from here", "从这里算不出 {0}"};
inline constexpr Message kNoOtherWay{"no other solution makes {0} from here", "从这里没有别的解法能算出 {0}"};
inline constexpr Message kNoOtherWayToEnd{"no other solution makes {0} from here, unless it makes {0} on the way",
                                          "从这里没有别的解法能算出 {0}，除非中途已经得到 {0}"};
inline constexpr Message kEmptySlot{"there is no card there", "那里没有牌"};
inline constexpr Message kSameSlot{"{0} needs two different cards", "{0} 需要两张不同的牌"};
inline constexpr Message kOneSlot{"{0} takes one card", "{0} 只能用于一张牌"};
inline constexpr Message kKeepOrder{"the cards must stay in order: choose the left one first", "牌的顺序不能改变：请先选左边的牌"};
inline constexpr Message kNotNeighbours{"the cards must stay in order: only neighbours can be merged", "牌的顺序不能改变：只能合并相邻的牌"};
inline constexpr Message kGoOnFromResult{"the game goes from left to right: choose the result so far first, and then one more card",
                                         "本局从左到右计算：请先选已有的结果，再选一张牌"};
inline constexpr Message kNoJoining{"cards cannot be joined in this game", "本局不能把牌拼成一个数"};
inline constexpr Message kJoinResult{"only cards can be joined, not results", "只有牌可以拼成一个数，算出的结果不行"};
inline constexpr Message kBadJoin{"{0} and {1} cannot be joined: a joined number has no leading 0, no minus sign and at most 18 digits",
                                  "{0} 和 {1} 不能拼成一个数：不能以 0 开头，不能有负数，最多 18 位"};

// clang-format on

}  // namespace messages
}  // namespace make24

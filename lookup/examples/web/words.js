// The page's own words, in English and Simplified Chinese. Verdicts and refused moves come from the package.
/** @import { Language } from "make24" */
import { load, save } from "./saved.js";

/** {0} and {1} stand for the values given to `say`. */
const PHRASES = {
  goal: ["Make {0}", "算 {0} 点"],
  otherLanguage: ["中文", "English"],
  rules: ["Rules", "规则"],
  modes: ["Deal a puzzle", "发牌"],
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  hard: ["Hard", "困难"],
  random: ["Random", "随机"],
  daily: ["Daily", "每日一题"],
  shared: ["Shared hand", "分享的题目"],
  dealing: ["Dealing…", "正在发牌…"],
  board: ["Board", "牌桌"],
  cards: ["Cards", "手牌"],
  empty: ["empty place", "空位"],
  made: ["{0}, from {1}", "{0}，由 {1} 得到"],
  operators: ["Operators", "运算符"],
  plus: ["plus", "加"],
  minus: ["minus", "减"],
  times: ["times", "乘"],
  over: ["divided by", "除以"],
  power: ["to the power of", "乘方"],
  factorial: ["factorial", "阶乘"],
  root: ["square root", "平方根"],
  join: ["Join", "拼接"],
  ace: ["play the ace as 1 or 11", "把 A 当作 1 或 11"],
  aceAs: ["{0} (ace)", "{0}（A）"],
  joinedTo: [" joined to ", " 拼接 "],
  undo: ["Undo", "撤销"],
  restart: ["Restart", "重来"],
  another: ["Another way", "换种解法"],
  hint: ["Hint", "提示"],
  declare: ["Declare", "报数"],
  next: ["New hand", "下一题"],
  answer: ["Type an answer", "也可以输入算式"],
  check: ["Check", "检查"],
  share: ["Copy link", "复制链接"],
  copied: ["The link to this hand is copied.", "已复制这道题的链接。"],
  notCopied: ["To share this hand, copy the page’s address.", "复制本页的网址，即可分享这道题。"],
  badLink: ["That link holds no hand that can be played, so here is another.", "链接里的题目无效，已为你换了一题。"],
  allSolutions: ["All solutions", "全部解法"],
  oneSolution: ["A solution", "参考解法"],
  noSolution: ["This hand has no solution.", "此题无解。"],
  found: ["found", "已找到"],
  progress: ["{0} of {1} found", "已找到 {0} 种，共 {1} 种"],
  solved: ["Solved", "已解出"],
  start: ["Make {0} from {1}. Pick a card, a sign, then another card.", "用 {1} 算出 {0}。依次选牌、运算符和另一张牌。"],
  remaining: ["You have {0}.", "现在有 {0}。"],
  comma: [", ", "、"],
  pickCard: ["Pick a card first.", "请先选一张牌。"],
  pickAce: ["Pick an ace that you have not used yet.", "请先选一张还没用过的 A。"],
  pickSign: ["Now pick a sign.", "请选运算符。"],
  pickSecond: ["Now pick the second card.", "请选第二张牌。"],
  try: ["Try {0}.", "试试 {0}。"],
  tryFound: ["From here, only a way that you have found is left: {0}.", "从这里只能得到已找到的解法：{0}。"],
  stuck: ["There is no way to {0} from here. Undo a step.", "从这里算不出 {0}，请撤销一步。"],
  missed: ["{0} is {1} away from {2}. {3}", "{0} 与 {2} 相差 {1}。{3}"],
  best: ["The best possible is {0}.", "最好可以算出 {0}。"],
  closest: ["Nobody can get closer!", "不可能更接近了！"],
  nearest: ["This hand has no solution. The nearest is {0}:", "此题无解。最接近的是 {0}："],
  withinReach: ["The nearest within reach is {0}.", "现在最接近能算出 {0}。"],
  won: ["That’s {0}! {1}", "算出 {0} 了！{1}"],
  repeated: ["{0}, but in essence a way you had found. {1}", "是 {0}，但和已找到的解法本质相同。{1}"],
  pressAnother: ["Press “Another way” to look for one more.", "点“换种解法”再找一种。"],
  findAnother: ["Can you find another way?", "还能找到别的解法吗？"],
  allFound: ["No other way is left to find.", "所有解法都找到了。"],
};

/** The presets on offer: the name and then the rules, in each language. @type {Record<string, string[][]>} */
export const PRESETS = {
  classic: [["Classic", "经典"], ["Use every card once, with + − × ÷.", "用加减乘除，每张牌各用一次。"]],
  "one-to-nine": [["1 to 9", "1 到 9"], ["Single digits. Use each once.", "只有 1 到 9，每张牌各用一次。"]],
  "one-to-ten": [["1 to 10", "1 到 10"], ["No J, Q or K. Use each card once.", "没有 J、Q、K，每张牌各用一次。"]],
  "faces-as-ten": [["Faces are 10", "花牌算 10"], ["J, Q and K are each worth 10.", "J、Q、K 都算作 10。"]],
  "whole-numbers": [["No fractions", "只用整数"], ["Every step must give a whole number.", "每一步都必须得整数。"]],
  "ace-eleven": [["Ace 1 or 11", "A 算 1 或 11"], ["Each ace counts as 1 or 11.", "每张 A 可以算作 1 或 11。"]],
  "red-negative": [["Red is minus", "红牌为负"], ["Red cards are negative.", "红色的牌是负数。"]],
  powers: [["Powers", "乘方"], ["Powers are allowed too.", "还可以用乘方。"]],
  factorial: [["Factorials", "阶乘"], ["Factorials up to 13! are allowed too.", "还可以用不超过 13! 的阶乘。"]],
  "five-cards": [["Five cards", "五张牌"], ["Use all five cards once.", "五张牌各用一次。"]],
  "six-cards": [["Six cards", "六张牌"], ["Use all six cards once.", "六张牌各用一次。"]],
  "make-ten": [["Make 10", "算 10 点"], ["Use all four digits once.", "四个数字各用一次。"]],
  train: [["Train game", "车厢号"], ["Use all four digits, in their order.", "四个数字各用一次，顺序不能变。"]],
  "four-equals-ten": [["4 = 10", "4 = 10"], ["Use all four digits once, with one pair of brackets at most.", "四个数字各用一次，最多用一对括号。"]],
  "four-fours": [["Four fours", "四个 4"], ["Factorials, roots and 44 are allowed.", "可以用阶乘、平方根，也可以拼成 44。"]],
  krypto: [["Krypto", "Krypto"], ["Use all five cards. No fractions or negatives.", "五张牌各用一次，不能出现分数或负数。"]],
  countdown: [["Countdown", "数字倒计时"], ["Use any of the tiles. No fractions or negatives. Declare if you can only get near.", "数字不必用完，不能出现分数或负数。算不到时可以报出最接近的数。"]],
};

/** @typedef {keyof typeof PHRASES} Phrase */

/** @type {Language} */
export let language = load("language", navigator.language).startsWith("zh") ? "zh" : "en";

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  save("language", language);
}

/** @param {string[] | undefined} texts */
export const choose = (texts) => texts?.[language === "zh" ? 1 : 0] ?? "";

/** @param {Phrase} phrase @param {unknown[]} values */
export const say = (phrase, ...values) =>
  choose(PHRASES[phrase]).replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);

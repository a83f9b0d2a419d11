#pragma once

namespace make24 {

// 8/(3-8/3), 8 ÷ (3 − 8 ÷ 3), or 8 \div (3 - 8 \div 3).
enum class Notation { ascii, unicode, latex };

}  // namespace make24

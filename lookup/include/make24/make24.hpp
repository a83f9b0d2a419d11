// The whole C++ interface.
#pragma once

// Xlib defines a macro `Status`, and Unreal a macro `check`. They are set aside while the headers are read.
#pragma push_macro("Status")
#pragma push_macro("check")
#undef Status
#undef check

#include "make24/check.hpp"
#include "make24/deal.hpp"
#include "make24/filter.hpp"
#include "make24/fraction.hpp"
#include "make24/game.hpp"
#include "make24/hand.hpp"
#include "make24/hint.hpp"
#include "make24/language.hpp"
#include "make24/notation.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/round.hpp"
#include "make24/rules.hpp"
#include "make24/steps.hpp"
#include "make24/table.hpp"

#pragma pop_macro("check")
#pragma pop_macro("Status")

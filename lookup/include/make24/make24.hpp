// The whole C++ interface.
#pragma once

#include "make24/check.hpp"
#include "make24/deal.hpp"
#include "make24/fraction.hpp"
#include "make24/hand.hpp"
#include "make24/hint.hpp"
#include "make24/notation.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"
#include "make24/steps.hpp"
#include "make24/table.hpp"

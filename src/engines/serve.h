#pragma once

#include <iosfwd>

#include "engines/brain.h"

/// Parlour as an engine. Each function answers commands until it is told to end, or they run out.
namespace parlour::engines {

void serve_gtp(const Calling& calling, std::istream& in, std::ostream& out);
void serve_gomocup(const Calling& calling, std::istream& in, std::ostream& out);
void serve_native(const Calling& calling, std::istream& in, std::ostream& out);

}  // namespace parlour::engines

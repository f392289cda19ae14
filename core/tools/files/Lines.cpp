#include "core/tools/files/Lines.h"

namespace wheelhouse {

std::vector<std::string_view> splitLines(std::string_view bytes)
{
    std::vector<std::string_view> lines;
    while (!bytes.empty()) {
        lines.push_back(bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1));
        bytes.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string_view endingOf(std::string_view line)
{
    if (line.ends_with("\r\n"))
        return "\r\n";
    return line.ends_with('\n') ? "\n" : "";
}

std::string_view withoutEnding(std::string_view line)
{
    return line.substr(0, line.size() - endingOf(line).size());
}

std::string_view endingNear(std::string_view bytes, std::size_t offset)
{
    std::size_t end = bytes.find('\n', offset);
    if (end == std::string_view::npos)
        end = bytes.rfind('\n');
    return end == std::string_view::npos ? "\n" : endingOf(bytes.substr(0, end + 1));
}

} // namespace wheelhouse

# Script: writes a C++ table of FILES, named by their paths below ROOT, to OUTPUT.
# The assembler reads the files: a compiler would take minutes over megabytes of literals.
set(data "")
set(rows "")
set(offset 0)
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${file})
    file(SIZE ${file} size)
    string(APPEND data ".incbin \"${file}\"\n.balign 64\n")
    string(APPEND rows "        {\"${name}\", {parlour_assets + ${offset}, ${size}}},\n")
    math(EXPR offset "(${offset} + ${size} + 63) / 64 * 64")
endforeach()
file(WRITE ${OUTPUT} "#include \"games/assets.h\"

asm(R\"data(.pushsection .rodata
.balign 64
parlour_assets:
${data}.popsection)data\");
extern \"C\" [[gnu::visibility(\"hidden\")]] const char parlour_assets[];

std::span<const parlour::Asset> parlour::assets() {
    static const Asset all[] = {
${rows}    };
    return all;
}
")

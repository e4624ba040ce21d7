# Script: writes the text FILES, named by their paths below ROOT, to OUTPUT as a C++ table.
set(rows "")
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${file})
    file(READ ${file} text)
    string(APPEND rows "        {\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"games/assets.h\"

std::span<const parlour::Asset> parlour::assets() {
    static constexpr Asset all[] = {
${rows}    };
    return all;
}
")

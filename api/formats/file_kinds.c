#include "api/formats/file_kinds.h"

#include "solver/core/macros.h"

enum { WINDOW = 2048 };

typedef struct {
    size_t offset;
    Text signature;
    const char *inside; // near the start too, or NULL
    FileKind kind;
} Signature;

#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

static const Signature SIGNATURES[] = {
    {0, BYTES("II*\0"), NULL, {"a TIFF", FILE_PICTURE, false}},
    {0, BYTES("MM\0*"), NULL, {"a TIFF", FILE_PICTURE, false}},
    {4, BYTES("ftypavif"), NULL, {"an AVIF picture", FILE_PICTURE, false}},
    {4, BYTES("ftyphei"), NULL, {"a HEIC picture", FILE_PICTURE, false}},
    {0, BYTES("%PDF-"), NULL, {"a PDF", FILE_DOCUMENT, false}},
    {0, BYTES("<"), "<svg", {"an SVG drawing", FILE_PICTURE, true}},
    {0, BYTES("<"), "<html", {"an HTML page", FILE_DOCUMENT, true}},
    {0, BYTES("<"), "<map ", {"a Tiled map", FILE_DOCUMENT, true}},
    {0, BYTES("<?xml"), NULL, {"an XML document", FILE_DOCUMENT, true}},
    {0, BYTES("{\\rtf"), NULL, {"an RTF document", FILE_DOCUMENT, true}},
    {0,
     BYTES("PK\3\4"),
     "xl/",
     {"an Excel spreadsheet (XLSX, a ZIP file)", FILE_SPREADSHEET, false}},
    {0,
     BYTES("PK\3\4"),
     "opendocument.spreadsheet",
     {"a spreadsheet (ODS, a ZIP file)", FILE_SPREADSHEET, false}},
    {0, BYTES("PK\3\4"), "word/", {"a Word document (DOCX, a ZIP file)", FILE_DOCUMENT, false}},
    {0,
     BYTES("PK\3\4"),
     "[Content_Types].xml",
     {"an Office spreadsheet or document (a ZIP file)", FILE_SPREADSHEET, false}},
    {0, BYTES("PK\3\4"), NULL, {"a ZIP archive", FILE_ARCHIVE, false}},
    {0, BYTES("PK\5\6"), NULL, {"a ZIP archive", FILE_ARCHIVE, false}},
    {0,
     BYTES("\xd0\xcf\x11\xe0"),
     NULL,
     {"an old Office spreadsheet or document (XLS or DOC)", FILE_SPREADSHEET, false}},
    {0, BYTES("\x93NUMPY"), NULL, {"a NumPy array (NPY)", FILE_SPREADSHEET, false}},
    {0, BYTES("\x1f\x8b"), NULL, {"a gzip archive", FILE_ARCHIVE, false}},
    {0, BYTES("BZh"), "1AY&SY", {"a bzip2 archive", FILE_ARCHIVE, false}},
    {0, BYTES("\3757zXZ"), NULL, {"an xz archive", FILE_ARCHIVE, false}},
    {0, BYTES("\x28\xb5\x2f\xfd"), NULL, {"a Zstandard archive", FILE_ARCHIVE, false}},
    {0, BYTES("7z\xbc\xaf"), NULL, {"a 7-Zip archive", FILE_ARCHIVE, false}},
    {0, BYTES("Rar!\x1a"), NULL, {"a RAR archive", FILE_ARCHIVE, false}},
    {257, BYTES("ustar"), NULL, {"a tar archive", FILE_ARCHIVE, false}},
};

static bool has_signature(Text bytes, const Signature *known) {
    Text signature = known->signature;
    return bytes.size >= known->offset + signature.size &&
           bytes.data[known->offset] == signature.data[0] &&
           memcmp(bytes.data + known->offset, signature.data, signature.size) == 0 &&
           (!known->inside || memmem(bytes.data, bytes.size < WINDOW ? bytes.size : WINDOW,
                                     known->inside, strlen(known->inside)));
}

const FileKind *file_kind_of(Text bytes) {
    for (size_t index = 0; index < COUNT_OF(SIGNATURES); index++) {
        if (has_signature(bytes, &SIGNATURES[index])) {
            return &SIGNATURES[index].kind;
        }
    }
    return NULL;
}

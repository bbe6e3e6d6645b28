// Bodies in gzip and in forms, and files of other kinds.
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/support/ask.h"

#define ZLIB_CONST
#include <zlib.h>

#define BYTES(literal) ((Text){literal, sizeof(literal) - 1})

static const char MAZE[] = "S.#\n#.#\n#.G\n", FORM[] = "multipart/form-data; boundary=\"a b\"";

static Text compressed(Text text) {
    static char bytes[1 << 16];
    z_stream stream = {.next_in = (const Bytef *)text.data,
                       .avail_in = (unsigned)text.size,
                       .next_out = (Bytef *)bytes,
                       .avail_out = sizeof bytes};
    assert_int_equal(deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + 16, 8, 0), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return (Text){bytes, stream.total_out};
}

static Answer send_encoded(Text body, const char *encoding) {
    return send_with_headers("maze/solve", body, NULL, encoding);
}

static Answer send_form(const char *target, const char *body) {
    return send_with_headers(target, text_of(body), FORM, NULL);
}

TEST(gzip_is_inflated_with_its_header_or_without) {
    assert_json(send_encoded(compressed(text_of(MAZE)), "GZIP").json, "steps", "4");
    assert_json(send_encoded(compressed(text_of(MAZE)), NULL).json, "steps", "4");
    char twice[128];
    Buffer out = buffer_over(twice, sizeof twice);
    for (int half = 0; half < 2; half++) {
        Text piece = compressed((Text){MAZE + 6 * half, 6});
        buffer_append(&out, piece.data, piece.size);
    }
    assert_json(send_encoded((Text){twice, out.size}, "gzip").json, "steps", "4");
}

TEST(other_encodings_are_ignored_or_refused) {
    const char *ignored[] = {"identity", "UTF-8", "iso-8859-1", ""},
               *refused[] = {"br", "deflate", "gzip, gzip", "zstd"};
    for (size_t at = 0; at < COUNT_OF(ignored); at++) {
        assert_json(send_encoded(text_of(MAZE), ignored[at]).json, "steps", "4");
        assert_int_equal(send_encoded(text_of(MAZE), refused[at]).status, 415);
    }
    assert_problem(send_encoded(text_of(MAZE), "gzip"), "malformed_body", NULL, "gzip");
    Text whole = compressed(text_of(MAZE));
    for (size_t size = 3; size < whole.size; size++) {
        assert_problem(send_encoded((Text){whole.data, size}, "gzip"), "malformed_body", NULL,
                       "too soon");
    }
}

static int restore_limits(void **state) {
    (void)state;
    test_service()->limits = api_default_limits();
    return 0;
}

TEST(the_body_limit_holds_for_the_inflated_size) {
    static char text[(1 << 20) + 1];
    memset(text, '\n', sizeof text);
    memcpy(text, MAZE, sizeof MAZE - 1);
    test_service()->limits.body_bytes = 1 << 20;
    assert_json(send_encoded(compressed((Text){text, 1 << 20}), "gzip").json, "steps", "4");
    assert_problem(send_encoded(compressed((Text){text, sizeof text}), "gzip"), "body_too_large",
                   NULL, "1 MiB");
}

#define PART(parameters, content)                                                                  \
    "--a b\r\nContent-Disposition: form-data; " parameters "\r\n\r\n" content "\r\n"
#define FILE_PART(content)                                                                         \
    PART("filename=\"a; name=b.txt\"; name=\"upload\"\r\nContent-Type: text/plain", content)
#define END "--a b--\r\n"

TEST(a_form_has_a_file_and_fields) {
    const char *form = PART("name=\"include\"", "text") FILE_PART("S.\n#G\n") END;
    assert_json(send_form("maze/solve", form).json, "text", "['**','#*']");
    assert_null(json_at(send_form("maze/solve?include=", form).json, "text"));
    assert_json(send_form("maze/solve", "ignored\r\n" PART("name=grid", "S.G") END).json, "steps",
                "2");
    assert_json(
        send_form("maze/solve", FILE_PART("{\"grid\": [\"S.G\"]}") PART("name=goal", "[0,1]") END)
            .json,
        "steps", "1");
    assert_json(send_with_headers("maze/solve", compressed(text_of(form)), FORM, "gzip").json,
                "steps", "2");
    assert_json(send_with_headers("maze/solve", text_of(MAZE), "multipart/form-data", NULL).json,
                "steps", "4");
}

TEST(a_faulty_form_is_refused) {
    assert_problem(send_form("maze/solve", MAZE), "malformed_body", NULL, "boundary");
    assert_problem(send_form("maze/solve", FILE_PART("S.\n#G\n")), "malformed_body", NULL,
                   "boundary");
    assert_problem(send_form("maze/solve", FILE_PART("S") FILE_PART("G") END), "conflicting_fields",
                   NULL, "two files");
    assert_problem(send_form("maze/solve", PART("name=a", "1") PART("name=a", "2") END),
                   "duplicate_key", NULL, "form");
    assert_problem(send_form("maze/solve", END), "empty_body", NULL, NULL);
}

// The rows are made of the boundary's own bytes, so each comes close to being one.
TEST(a_random_file_comes_through_a_form_and_gzip_unchanged) {
    static const char TARGET[] = "maze/read?symbols={\"wall\":\"-\",\"open\":\"a b\"}";
    Rng rng = rng_from(1);
    for (int round = 0; round < 200; round++) {
        char file[256] = "", form[512] = "";
        Buffer rows = buffer_over(file, sizeof file - 1), out = buffer_over(form, sizeof form);
        for (uint32_t row = 2 + rng_below(&rng, 8); row > 0; row--) {
            for (int col = 0; col < 5; col++) {
                buffer_char(&rows, rng_below(&rng, 4) ? "--a b"[col] : "-a"[rng_below(&rng, 2)]);
            }
            buffer_string(&rows, rng_below(&rng, 2) ? "a\r\n" : "b\n");
        }
        Text content = round % 2 ? compressed(text_of(file)) : text_of(file);
        buffer_string(&out, "--a b\r\ncontent-disposition:form-data;name=file\r\n\r\n");
        buffer_append(&out, content.data, content.size);
        buffer_string(&out, "\r\n" END);
        assert_json(send_with_headers(TARGET, (Text){form, out.size}, FORM, NULL).json, "grid",
                    printed(json_at(send_bytes(TARGET, text_of(file)).json, "grid")));
    }
}

TEST(a_file_of_another_kind_is_named) {
    assert_problem(send_bytes("maze/solve", BYTES("%PDF-1.7\n%\xe2\xe3\n")), "invalid_text", NULL,
                   "a PDF");
    assert_problem(send_json("maze/solve", "\xef\xbb\xbf<?xml?>\n<svg>\n</svg>"), "invalid_puzzle",
                   NULL, "SVG");
    assert_problem(send_bytes("pegs/solve", BYTES("PK\3\4\0\0xl/workbook.xml")), "invalid_text",
                   NULL, "CSV");
    assert_problem(send_bytes("sliding/solve", BYTES("PK\3\4\0\0")), "invalid_text", NULL, "ZIP");
}

RUN_TESTS(cmocka_unit_test(gzip_is_inflated_with_its_header_or_without),
          cmocka_unit_test(other_encodings_are_ignored_or_refused),
          cmocka_unit_test_teardown(the_body_limit_holds_for_the_inflated_size, restore_limits),
          cmocka_unit_test(a_form_has_a_file_and_fields),
          cmocka_unit_test(a_faulty_form_is_refused),
          cmocka_unit_test(a_random_file_comes_through_a_form_and_gzip_unchanged),
          cmocka_unit_test(a_file_of_another_kind_is_named))

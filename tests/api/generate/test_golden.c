// A seed keeps its maze in every release. Where one of these fails, mend the generator.
#include "solver/core/macros.h"
#include "tests/support/ask.h"

static const struct {
    const char *id, *fields;
} GOLDEN[] = {
    {"055d7893a163aa1c", "'algorithm':'backtracker','width':70,'height':20"},
    {"6fff25ee9504dbe6", "'algorithm':'kruskal','width':70,'height':20"},
    {"8b3dadc3b61c8127", "'algorithm':'prim','width':70,'height':20"},
    {"ac36d995f21527a6", "'algorithm':'wilson','width':70,'height':20"},
    {"9046a7f5caa324b5", "'algorithm':'aldous_broder','width':70,'height':20"},
    {"b1e444aa4d0ca03e", "'algorithm':'hunt_and_kill','width':70,'height':20"},
    {"1d64d143c957106a", "'algorithm':'growing_tree','width':70,'height':20"},
    {"8c1721967025c240", "'algorithm':'eller','width':70,'height':20"},
    {"2bfc290ba5399191", "'algorithm':'division','width':70,'height':20"},
    {"8344aeb72d9d8c3d", "'algorithm':'sidewinder','width':70,'height':20"},
    {"c76cdc8cb6e4e4f0", "'algorithm':'binary_tree','width':70,'height':20"},
    {"6c79cc9b413d9ab1", "'algorithm':'decoys','width':70,'height':20"},
    {"e16946e9bae53926", "'algorithm':'noise','width':70,'height':20"},
    {"ea4c3d359df7e2ad", "'algorithm':'backtracker','width':9,'level_count':3"},
    {"cf08ac01bea6b884", "'algorithm':'wilson','width':9,'level_count':3"},
    {"3b35c081b0ae72d3", "'algorithm':'eller','width':9,'level_count':3"},
    {"4620370cc7f8e2eb", "'braid':0.5,'ends':'farthest'"},
    {"ebbb8067e95999a7", "'rows':12,'cols':30,'ends':'gaps'"},
    {"833fcb88df8544ef", "'algorithm':'decoys','decoy_length':3,'braid':0.5"},
    {"b996e6f45145cfe2", "'algorithm':'noise','density':0.6,'ends':'farthest'"},
    {"dec3f0f83cc8d291", "'mask':['#.#','###'],'width':14,'algorithm':'prim'"},
    {"a34bf0d99f0bc455", "'difficulty':'easy'"},
    {"dbc38866b91ec456", "'difficulty':'medium','width':101"},
    {"7405c49d4aa45d0c", "'difficulty':'hard','braid':0.2"},
    {"0dc7d6947c162ad2", "'difficulty':'hard','width':501,'algorithm':'eller'"},
    // Other tilings, and shaping.
    {"951532aff41ec444", "'tiling':'hex','width':30,'height':20"},
    {"443ddd4af53dd253", "'tiling':'triangle','algorithm':'kruskal','ends':'gaps'"},
    {"642ccafde304159a", "'tiling':'weave','algorithm':'prim'"},
    {"df86ef39e10fc162",
     "'tiling':'weave','algorithm':'aldous_broder','braid':0.5,'difficulty':'hard'"},
    {"a3ebe83aa25c23f7", "'tiling':'circle','rings':14,'algorithm':'wilson','ends':'farthest'"},
    {"0ce349c4f941d768", "'tiling':'circle','algorithm':'hunt_and_kill','ends':'random'"},
    {"772f119d8efe404f",
     "'tiling':'hex','algorithm':'growing_tree','mask':['#.#'],'width':21,'join':true"},
    {"886f9f4537ed37a5", "'steps':76"},
    {"100beb651784d474", "'steps':600"},
    {"f404ea4b88836d4d",
     "'steps':[200,300],'width':12,'level_count':2,'algorithm':'eller','ends':'random'"},
    {"ab4f5ceedba8d98b", "'tiling':'weave','steps':250"},
    {"155c0924f7125224", "'difficulty':1"},
    {"a50f606271f9e9e9", "'difficulty':10,'width':40"},
    {"cc6ef0955362745e", "'tiling':'circle','difficulty':6"},
    {"79b90f9de8ed5fc2", "'tiling':'weave','difficulty':4"},
    {"5a49fb682ab01367", "'reveal':['#.#','###'],'width':24"},
};

TEST(a_seed_keeps_its_id) {
    for (size_t index = 0; index < COUNT_OF(GOLDEN); index++) {
        const cJSON *reply = ask("maze/generate", "{%s,'seed':2024}", GOLDEN[index].fields);
        assert_string_equal(string_at(reply, "about/id"), GOLDEN[index].id);
    }
}

TEST(a_seed_keeps_its_grid) {
    assert_json(ask("maze/generate", "{'width':4,'height':2,'seed':4294967295}"), "grid",
                "['#########','#.#...#.#','#.###.#.#','#.......#','#########']");
}

static const char *id_of(const char *fields) {
    return string_at(ask("maze/generate", "{%s}", fields), "about/id");
}

TEST(the_id_is_of_the_puzzle_alone) {
    assert_string_equal(id_of("'width':5,'height':1,'seed':1"),
                        id_of("'rows':3,'cols':11,'algorithm':'eller','seed':2"));
    assert_string_not_equal(id_of("'seed':1"), id_of("'seed':2"));
    assert_string_not_equal(id_of("'seed':1"), id_of("'seed':1,'goal':[3,3]"));
    assert_string_not_equal(id_of("'width':99,'seed':1"),
                            id_of("'width':99,'seed':1,'braid':0.001"));
}

RUN_TESTS(cmocka_unit_test(a_seed_keeps_its_id), cmocka_unit_test(a_seed_keeps_its_grid),
          cmocka_unit_test(the_id_is_of_the_puzzle_alone))

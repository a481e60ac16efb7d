#include "sim/sheets/sheet.h"
#include "tests/support/testing.h"

#define CARDS                                                                 \
    "{'farm': {'name': 'Café', 'hit_points': 3, 'rate': 0.5, 'rare': true}," \
    " 'Thief': {'name': 'Thief', 'rate': -2, 'rare': false}}"

static json_t *read_bytes(const char *bytes, size_t size, pt_error *error)
{
    pt_text text = {0};
    pt_text_add_bytes(&text, bytes, size);
    json_t *sheet = pt_sheet_read("c.csv", &text, error);
    pt_text_free(&text);
    return sheet;
}

static void assert_bytes_give(const char *bytes, size_t size, const char *expected)
{
    pt_error error = {0};
    json_t *sheet = read_bytes(bytes, size, &error);
    assert_no_error(&error);
    assert_json_is(sheet, expected);
    json_decref(sheet);
}

static void assert_gives(const char *text, const char *expected)
{
    assert_bytes_give(text, strlen(text), expected);
}

static void assert_says(const char *text, const char *start)
{
    pt_error error = {0};
    assert_null(read_bytes(text, strlen(text), &error));
    assert_int_equal(error.status, PT_BAD_INPUT);
    if (strncmp(error.message, start, strlen(start)) != 0)
        fail_msg("expected \"%s\" to begin with \"%s\"", error.message, start);
}

static void every_way_of_saving_gives_the_same_rows(void **state)
{
    (void)state;
    static const char *const files[] = {
        "id,name,hit_points,rate,rare\nfarm,Café,3,0.5,true\nThief,Thief,,-2,false\n",
        "id;name;hit_points;rate;rare\r\nfarm;Café;3,0;0,5;WAHR\r\nThief;Thief;;-2;FALSCH",
        "id\tname\thit_points\trate\trare\rfarm\tCafé\t3.0\t.5\tYes\rThief\tThief\t\t−2\tno\r",
        "sep=:\nid:name:hit_points:rate:rare\nfarm:Café:3:5E-1:true\nThief:Thief::-2:false\n",
        ("\xef\xbb\xbf"
         "id,name,hit_points,rate,rare\nfarm,Café,3,\"0,5\",true\nThief,Thief,,-2,false"),
        "id,name,hit_points,rate,rare\nfarm,Caf\xe9,+3,0.500,true\nThief,Thief,,-2,false\n",
        ("Cards, second draft\nName:,Harvest\n\n,ID, Name ,,Hit Points,RATE,Rare?\n,,,,,,\n"
         ", farm ,\"Café\",,3\xc2\xa0,0.5,TRUE\n\n,Thief,Thief,,,-2,FALSE\n,,,,,,\n"),
        "name,id,hit-points,rate,rare\nCafé,farm,3,0.5,true,\nThief,Thief,,-2,false,\n",
    };
    for (int i = 0; i < PT_COUNT(files); i++)
        assert_gives(files[i], CARDS);
}

static void other_encodings_are_read(void **state)
{
    (void)state;
    static const char little[] = "\xff\xfe"
                                 "i\0d\0\t\0x\0\n\0a\0\t\0\xac\x20";
    static const char big[] = "\0i\0d\0\t\0x\0\n\0a\0\t\x20\xac";
    assert_bytes_give(little, sizeof little - 1, "{'a': {'x': '€'}}");
    assert_bytes_give(big, sizeof big - 1, "{'a': {'x': '€'}}");
    assert_gives("id,x\na,\x80", "{'a': {'x': '€'}}");
    assert_says("id,x\na,é\nb,\xe9", "c.csv: line 3 is not text");
    assert_says("PK\3\4rest", "c.csv is a workbook");
}

static void names_serve_as_ids(void **state)
{
    (void)state;
    assert_gives("Name,Cost\nMr. Big,2\n1984,3\n",
                 "{'mr_big': {'name': 'Mr. Big', 'cost': 2}, '1984': {'name': '1984', 'cost': 3}}");
    assert_gives("id\n1.0\n2\n", "{'1': {}, '2': {}}");
    assert_gives("id,kind,cost\na,card,1\n", "{'a': {'kind': 'card', 'cost': 1}}");
    assert_says("karte;kosten\na;1\n", "c.csv has no header");
    assert_says("id,cost\n\n", "c.csv has nothing under its header");
}

static void thousands_are_read_only_beyond_doubt(void **state)
{
    (void)state;
    assert_gives("id;x\na;1,000,000\nb;1.234,5\nc;1 000\nd;0.125\ne;1,000.0\nf;1234.125",
                 "{'a': {'x': 1000000}, 'b': {'x': 1234.5}, 'c': {'x': 1000}, 'd': {'x': 0.125},"
                 " 'e': {'x': 1000}, 'f': {'x': 1234.125}}");
    assert_gives("id,x\na,1.125\nb,2.5", "{'a': {'x': 1.125}, 'b': {'x': 2.5}}");
    assert_says("id;x\na;1,000", "c.csv: row 2, column B (x): \"1,000\" may mean 1 or 1000");
    assert_says("id;x\na;2\nb;1.000", "c.csv: row 3, column B (x): \"1.000\" may mean 1 or 1000");
    assert_says("id;x\na;2.5\nb;1,250", "c.csv: row 3, column B (x): \"1,250\" may mean 1.25 or");
}

static void a_column_holds_one_kind(void **state)
{
    (void)state;
    assert_says("T\n\nid,x\na,1\nb,n/a",
                "c.csv: row 5, column B (x): \"n/a\" is in a column of num");
    assert_says("id,x\na,02.01.2024\nb,1",
                "c.csv: row 2, column B (x): \"02.01.2024\" is in a col");
    assert_says("id,x\na,1-Feb\nb,1", "c.csv: row 2, column B (x): \"1-Feb\" is in a column");
    assert_says("id,x\na,J\nb,Q\nc,9", "c.csv: row 4, column B (x): \"9\" is in a column of words");
    assert_says("id,x\na,true\nb,ture",
                "c.csv: row 3, column B (x): \"ture\" is in a column of true");
    assert_says("id,x\na,25%", "c.csv: row 2, column B (x): \"25%\" may mean 25 or 0.25");
    assert_says("id,x\na,1e999", "c.csv: row 2, column B (x): \"1e999\" is too large");
    assert_gives("id,Rank (text)\na,J\nb,09", "{'a': {'rank': 'J'}, 'b': {'rank': '09'}}");
}

static void faults_have_their_row_and_column(void **state)
{
    (void)state;
    assert_says("id,x\na,1\nA,2", "c.csv: row 3, column A (id): \"A\" is also the id of row 2");
    assert_says("id,x y,X_Y\na,1,2", "c.csv: row 1, column C: \"X_Y\" repeats the header \"x y\"");
    assert_says("id,x,y\na,1",
                "c.csv: row 2, column C (y): the row has 2 cells and the header has 3");
    assert_says("id,x,y\na,1,5,\nb,1,", "c.csv: row 2, column D: the row has 4 cells");
    assert_says("id,x\na,1,5", "c.csv: row 2, column C: \"5\" has no header");
    assert_says("id,x\na,#DIV/0!", "c.csv: row 2, column B (x): #DIV/0! is a spreadsheet's error");
    assert_says("id,x\n#N/A,1", "c.csv: row 2, column A (id): #N/A is a spreadsheet's error");
    assert_says("id,x\na,\"two\nlines\"\nb,\"open\nc,d", "c.csv: row 3, column B (x): a quote is");
    assert_says("id,*\na,1", "c.csv: row 1, column B: --set could not reach \"*\"");
    assert_says("id,x\n,1", "c.csv: row 2, column A (id): the row has no id");
    assert_says("id,x\na.b,1", "c.csv: row 2, column A (id): --set could not reach \"a.b\"");
    assert_says("id,x\na,b\nid,x", "c.csv: row 3, column A (id): the header is repeated");
    assert_says("id,x\na,1\nTotal,1", "c.csv: row 3, column A (id): \"Total\" may be a sum");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_rows),
        cmocka_unit_test(other_encodings_are_read),
        cmocka_unit_test(names_serve_as_ids),
        cmocka_unit_test(thousands_are_read_only_beyond_doubt),
        cmocka_unit_test(a_column_holds_one_kind),
        cmocka_unit_test(faults_have_their_row_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

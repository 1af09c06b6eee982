/* Keeps the program's compiled patterns from one of the fuzzer's runs to the next, as making them
 * would take most of each, and keeps a target for records out of the readers of text. The linker's
 * --wrap sends the program's calls here. */
#include "readers/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names

pcre2_code *__real_pcre2_compile_8(PCRE2_SPTR source, PCRE2_SIZE size, uint32_t options, int *error,
                                   PCRE2_SIZE *offset, pcre2_compile_context *context);
pcre2_match_context *__real_pcre2_match_context_create_8(pcre2_general_context *context);

pcre2_match_context *__wrap_pcre2_match_context_create_8(pcre2_general_context *context)
{
    static pcre2_jit_stack *stack; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    if (!stack)
        stack = pcre2_jit_stack_create(32 * 1024, 2 * 1024 * 1024, NULL);
    pcre2_match_context *const limits = __real_pcre2_match_context_create_8(context);
    pcre2_jit_stack_assign(limits, NULL, stack);
    return limits;
}

/* A pattern is a constant, so its address tells it. It goes to the JIT at once, so that a run
 * depends on no earlier one; under the sanitizer the interpreter would take a third of the time. */
pcre2_code *__wrap_pcre2_compile_8(PCRE2_SPTR source, PCRE2_SIZE size, uint32_t options, int *error,
                                   PCRE2_SIZE *offset, pcre2_compile_context *context)
{
    static struct kept {
        PCRE2_SPTR source;
        uint32_t options;
        pcre2_code *code;
    } patterns[1024];
    struct kept *kept = patterns;
    while (kept->source && (kept->source != source || kept->options != options))
        kept++;
    if (!kept->source) {
        *kept = (struct kept){
            source, options, __real_pcre2_compile_8(source, size, options, error, offset, context)};
        pcre2_jit_compile(kept->code, PCRE2_JIT_COMPLETE);
    }
    return kept->code;
}

void __wrap_pcre2_code_free_8(pcre2_code *code)
{
    (void)code;
}

void __real_text_read(struct text_reader *text, const struct line *line);

/* A mutated record is mostly free text, whose models would take the time and fill the corpus. */
void __wrap_text_read(struct text_reader *text, const struct line *line)
{
    static int reads_text = -1; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    if (reads_text < 0)
        reads_text = !getenv("FUZZ_WITHOUT_TEXT");
    if (reads_text)
        __real_text_read(text, line);
}

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

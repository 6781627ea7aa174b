fn main() -> Result<(), slint_build::CompileError> {
    // The screen tests find elements through debug info, which a release does not need.
    let is_debug = std::env::var("PROFILE").is_ok_and(|profile| profile == "debug");
    let configuration = slint_build::CompilerConfiguration::new()
        .with_debug_info(is_debug)
        // Or renaming a component would lose its translations.
        .with_default_translation_context(slint_build::DefaultTranslationContext::None);
    slint_build::compile_with_config("app.slint", configuration)
}

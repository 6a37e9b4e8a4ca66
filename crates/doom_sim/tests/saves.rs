//! Saves that players have stored keep loading, and continue exactly as the saved game did.

mod support;

mod saves {
    mod boom;
    mod fixtures;
    mod replay;
    mod scenarios;
    mod sections;
}

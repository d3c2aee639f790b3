carmine_module(os PUBLIC Threads::Threads PRIVATE rt ${CMAKE_DL_LIBS})

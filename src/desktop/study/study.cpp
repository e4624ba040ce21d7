#include "desktop/study/study.h"

#include "desktop/study/study_page.h"

namespace parlour::desktop {

void open_study(Stage& stage, Record record) {
    stage.open_page(std::make_unique<StudyPage>(stage, std::move(record)));
}

}  // namespace parlour::desktop

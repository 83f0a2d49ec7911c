// Builds one survey in Google Forms. Paste this file into a project at script.google.com, save
// it, and run the function. The log then shows the link to send. Each run makes a new form.
function create__VARIANT__Survey() {
  // With addresses, mothman can tell when one person answers twice. It saves none of them.
  const collectEmail = false;
  const survey = __SURVEY__;

  // Unpublished until it is whole.
  const form = FormApp.create(survey.file, false);
  form.setTitle(survey.title)
    .setDescription(survey.instructions)
    .setShuffleQuestions(true)
    .setCollectEmail(collectEmail)
    .setPublishingSummary(false)
    .setShowLinkToRespondAgain(false);
  for (const question of survey.questions) {
    form.addMultipleChoiceItem()
      .setTitle(question.title)
      .setChoiceValues(question.choices)
      .setRequired(true);
  }
  form.setPublished(true);
  Logger.log("Send this link: " + form.getPublishedUrl());
  Logger.log("Get the responses here: " + form.getEditUrl());
}

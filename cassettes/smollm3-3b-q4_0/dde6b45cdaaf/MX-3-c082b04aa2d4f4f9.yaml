interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: Farah keeps forty thousand workers busy from
      dawn to dusk, pays them nothing and sells what they make. She breaks no law,
      and her neighbours admire her. Why?\n0 = She pays them good wages at the end
      of the year.\n1 = The police have not yet found her illegal factory.\n2 = She
      keeps a hive of bees.\n3 = None of above.\nThe right answer is choice 2.\n\nAttempt
      1 was rejected: it does not end with \"The answer is 2\".\n\nChoice 1 misled
      a solver, so be exact about its fault.\nComplete these lines, each with one
      short reason from the question:\nChoice 0 fails, because ...\nChoice 1 fails,
      because ...\nChoice 2 fits, because ...\nChoice 3 fails, because ...\nThe answer
      is 2"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she pays them nothing, not good wages at the end of the year.\nChoice
        1 fails, because the police have not yet found her illegal factory, but this
        is not the reason she is admired.\nChoice 2 fits, because she keeps a hive
        of bees, which is unrelated to her factory and thus does not involve any illegal
        activities.\nChoice 3 fails, because the correct answer is provided in the
        question."}}],"created":1798275802,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":241,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":154}},"id":"chatcmpl-If6O9tQGmxJrdh0zWlNaMhG1N6XF6Iab","timings":{"cache_n":154,"prompt_n":87,"prompt_ms":9247.203,"prompt_per_token_ms":106.28968965517241,"prompt_per_second":9.408250256861454,"predicted_n":91,"predicted_ms":22365.038,"predicted_per_token_ms":248.50042222222223,"predicted_per_second":4.024138031869206}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c082b04aa2d4f4f93283c08e6abd72ef1b149eb5a8ac390b696116d5fc3e45e8
  repeat: 1
version: 1

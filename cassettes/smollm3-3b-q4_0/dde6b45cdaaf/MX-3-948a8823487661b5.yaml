interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: Farah keeps forty thousand workers busy from
      dawn to dusk, pays them nothing and sells what they make. She breaks no law,
      and her neighbours admire her. Why?\n0 = She pays them good wages at the end
      of the year.\n1 = The police have not yet found her illegal factory.\n2 = She
      keeps a hive of bees.\n3 = None of above.\nThe right answer is choice 2.\n\nChoice
      1 misled a solver, so be exact about its fault.\nComplete these lines, each
      with one short reason from the question:\nChoice 0 fails, because ...\nChoice
      1 fails, because ...\nChoice 2 fits, because ...\nChoice 3 fails, because ...\nThe
      answer is 2\n\nAttempt 2 was rejected: it does not end with \"The answer is
      2\"."}]}'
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
        is not a reason why the neighbours admire her.\nChoice 2 fits, because she
        keeps a hive of bees, which is unrelated to her actions with the workers.\nChoice
        3 fails, because the correct answer is not none of the above. The answer is
        2."}}],"created":1798275838,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":95,"prompt_tokens":242,"total_tokens":337,"prompt_tokens_details":{"cached_tokens":214}},"id":"chatcmpl-Qs8Us6WsLQzn4YMXuP7SKArXz2Jt4Wh5","timings":{"cache_n":214,"prompt_n":28,"prompt_ms":2757.187,"prompt_per_token_ms":98.47096428571429,"prompt_per_second":10.155277824826536,"predicted_n":95,"predicted_ms":26099.461,"predicted_per_token_ms":277.6538404255319,"predicted_per_second":3.6016069450629655}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 948a8823487661b512f38597099e3a8a3b1e17bcbc45935ac093b36ba94e48af
  repeat: 2
version: 1

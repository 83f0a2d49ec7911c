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
      answer is 2"}]}'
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
        3 fails, because the correct answer is provided in the question."}}],"created":1798275749,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":223,"total_tokens":311,"prompt_tokens_details":{"cached_tokens":40}},"id":"chatcmpl-oPKyzEYiC1wYJZGTnzNLoSjp84GH7lSM","timings":{"cache_n":40,"prompt_n":183,"prompt_ms":21704.587,"prompt_per_token_ms":118.60430054644809,"prompt_per_second":8.431397473722951,"predicted_n":88,"predicted_ms":22707.758,"predicted_per_token_ms":261.00871264367817,"predicted_per_second":3.8312897292634527}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 65b23046acf0e4ce65f96d5141e052e9318bff3e3390516935ce39378e1a7ca0
  repeat: 0
version: 1

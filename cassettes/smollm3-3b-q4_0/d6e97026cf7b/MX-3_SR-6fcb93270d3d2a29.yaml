interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Forty
      thousand unpaid workers toil all day for Farah, who sells their produce. It
      is all perfectly legal, and she is well liked for it. How come?\nChoices: 0
      = She keeps a hive of bees.; 1 = She pays them good wages at the end of the
      year.; 2 = The police have not yet found her illegal factory.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = She keeps a hive of bees.\n\nExplanation: The question states
        that the workers are unpaid and toil all day for Farah, who sells their produce.
        The fact that it is perfectly legal and she is well-liked suggests that the
        workers are not slaves or exploited. The only plausible explanation is that
        the workers are bees, which are not paid but work for the benefit of the hive
        (and in this case, Farah''s business). Bees are not considered workers in
        the traditional sense, and their labor is for the benefit of the colony, which
        aligns with the description of the situation."}}],"created":1798275672,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":127,"prompt_tokens":176,"total_tokens":303,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-phksL9Dk5j9st6vTPWgh8S0t9hXrOq23","timings":{"cache_n":84,"prompt_n":92,"prompt_ms":2831.471,"prompt_per_token_ms":30.776858695652173,"prompt_per_second":32.491944999613274,"predicted_n":127,"predicted_ms":43536.102,"predicted_per_token_ms":345.524619047619,"predicted_per_second":2.894149779417551}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6fcb93270d3d2a29d3f5d0a3cf9c55944aad293ef807ebe9d6272d95d7a62de0
  repeat: 0
version: 1
